#include "ui/forms/FormArea.h"

#include "ui/forms/TextField.h"

#include <QApplication>
#include <QScrollBar>

namespace qd {

namespace {

/// Whether the place is in the same kind of step, in lists of the same length, so that typing can go on
/// there.
bool isSamePlace(const Json& before, const Json& after, const Place& place)
{
    if (place.empty())
        return true;
    const Place parent = place.parent_pointer();
    if (before.contains(parent) && after.contains(parent)) {
        const Json& one = before.at(parent);
        const Json& other = after.at(parent);
        const auto differs = [&](const char* name) {
            return one.value(name, Json()) != other.value(name, Json());
        };
        if (one.is_array() ? one.size() != other.size()
                           : one.is_object() && other.is_object() &&
                                 std::ranges::any_of(std::array{"block", "plugin", "action"}, differs))
            return false;
    }
    return isSamePlace(before, after, parent);
}

} // namespace

FormArea::FormArea(Draft& draft, Build build) : m_draft(draft), m_build(std::move(build))
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    // Later, since it is usually one of the form's own widgets that asks.
    connect(&draft, &Draft::reshaped, this, [this] { m_rebuild.request(); });
    connect(&draft.workspace(), &Workspace::providersChanged, this, [this] {
        m_hasOldProviders = true;
        catchUpOnProviders();
    });
    connect(&draft, &Draft::changed, this, &FormArea::catchUpOnProviders, Qt::QueuedConnection);
    rebuild();
}

/// Not while that would take a field or a picker from under the person's hands.
void FormArea::catchUpOnProviders()
{
    if (m_hasOldProviders && !m_draft.isTyping() && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget())
        m_rebuild.request();
}

void FormArea::rebuild()
{
    QString focused;
    const QWidget* focus = window()->focusWidget();
    const bool hadFocus = focus && isAncestorOf(focus);
    for (; hadFocus && focus != this && focused.isEmpty(); focus = focus->parentWidget())
        focused = focus->objectName().startsWith('/') ? focus->objectName() : QString();
    if (!isSamePlace(std::exchange(m_builtFrom, m_draft.at(Place())), m_draft.at(Place()),
                     Place(focused.toStdString())))
        focused.clear();
    m_hasOldProviders = false;
    const QString wanted = QString::fromStdString(m_draft.takeFocus().to_string());
    const int scrolled = verticalScrollBar()->value();

    auto* form = new QWidget;
    QVBoxLayout* layout = column(form, 0, 12);
    layout->setContentsMargins(16, 12, 16, 16);
    m_build(*layout);
    layout->addStretch();
    if (hadFocus)
        setFocus();
    setWidget(form);
    form->setAutoFillBackground(false);

    if (parentWidget())
        orderTabStops(*parentWidget());

    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    verticalScrollBar()->setValue(scrolled);
    if (QWidget* field = fieldFor(wanted.isEmpty() ? focused : wanted)) {
        field->setFocus();
        if (auto* box = qobject_cast<TextBox*>(field->focusProxy()))
            wanted.isEmpty() ? box->moveCursor(QTextCursor::End) : box->selectAll();
        if (!wanted.isEmpty())
            ensureWidgetVisible(field);
    }
}

/// The one that stands for this place, or else the first below it, for choice one to type in.
QWidget* FormArea::fieldFor(const QString& place) const
{
    if (place.isEmpty())
        return nullptr;
    if (auto* exact = widget()->findChild<QWidget*>(place))
        return exact;
    const QRegularExpression below('^' + QRegularExpression::escape(place) + '/');
    QWidget* text = widget()->findChildren<TextField*>(below).value(0);
    return text ? text : widget()->findChildren<QWidget*>(below).value(0);
}

void FormArea::focusFirstGap()
{
    const QList<TextBox*> boxes = widget()->findChildren<TextBox*>();
    const auto gap = std::ranges::find_if(boxes, [](const TextBox* box) { return box->text().isEmpty(); });
    if (gap != boxes.end())
        (*gap)->setFocus();
}

} // namespace qd
