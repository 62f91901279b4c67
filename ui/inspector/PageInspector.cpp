#include "ui/inspector/PageInspector.h"

#include "host/deck/Members.h"
#include "host/editing/Arranging.h"
#include "host/editing/Edits.h"
#include "ui/forms/Form.h"

#include <QMenu>

namespace qd {
namespace {

Result<QString> readTypedName(const QString& text)
{
    return readJson<QString>(Json(text.trimmed()), readName);
}

DeckEdit changingProfileOf(const QString& pageId, const std::function<void(Profile&)>& change)
{
    return [pageId, change](const Deck& deck) {
        const Page* page = deck.findPage(pageId);
        return page ? changeProfile(deck, deck.profileOf(*page).id, change) : fail(noSuchPage(deck, pageId));
    };
}

} // namespace

PageInspector::PageInspector(Workspace& workspace) : m_workspace(workspace), m_pageId(workspace.page().id)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    const auto namingPage = [this](const QString& text) {
        return readTypedName(text).map([this](const QString& name) -> DeckEdit {
            return [pageId = m_pageId, name](const Deck& deck) { return renamePage(deck, pageId, name); };
        });
    };
    const auto namingProfile = [this](const QString& text) {
        return readTypedName(text).map([this](const QString& name) {
            return changingProfileOf(m_pageId, [name](Profile& profile) { profile.name = name; });
        });
    };

    auto* form = new QWidget;
    QVBoxLayout* layout = column(form, 16, 12);
    layout->setContentsMargins(16, 26, 16, 16);
    layout->addWidget(headingLabel(tr("This page"), 1.15));
    layout->addLayout(
        labelledRow({m_pageName = addField(
                         tr("Page name"), {}, [this] { return m_workspace.page().name; }, namingPage)}));
    layout->addLayout(labelledRow({applicationsField()}));
    layout->addSpacing(8);
    layout->addWidget(headingLabel(tr("Its profile"), 1.15));
    layout->addLayout(labelledRow(
        {m_profileName = addField(
             tr("Profile name"), {}, [this] { return m_workspace.profile().name; }, namingProfile)}));
    layout->addLayout(labelledRow({gridField(tr("Columns"), 1, Deck::maxGridSpan, &Grid::cols),
                                   gridField(tr("Rows"), 1, Deck::maxGridSpan, &Grid::rows),
                                   gridField(tr("Gap"), 0, Deck::maxGap, &Grid::gapX)}));
    layout->addStretch();
    auto* tip = new Banner;
    layout->addWidget(tip);
    tip->say(Tone::Information, tr("Drag an action onto an empty cell to make a key. Click a key to change "
                                   "it, drag it to move it, and drag its corner to resize it."));
    setWidget(form);

    connect(&workspace, &Workspace::deckChanged, this, &PageInspector::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &PageInspector::refresh);
}

TextField* PageInspector::addField(const QString& name, const QString& placeholder,
                                   const std::function<QString()>& read,
                                   const std::function<Result<DeckEdit>(const QString&)>& edit)
{
    const auto save = [this, edit](const QString& text, const QString&) {
        return edit(text).map([this](const DeckEdit& change) {
            m_workspace.edit(change).always(this, [this](const Result<Deck>& saved) {
                if (!saved)
                    m_workspace.report(saved.error());
                refresh();
            });
        });
    };
    auto* field = new TextField(m_workspace, name, read(), save, {placeholder});
    connect(&m_workspace, &Workspace::settling, field, &TextField::finish);
    m_fields.append({field, read});
    return field;
}

TextField* PageInspector::gridField(const QString& name, int least, int most, int Grid::*member)
{
    const auto edit = [this, least, most, member](const QString& text) -> Result<DeckEdit> {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        if (!isNumber || number < least || number > most)
            return fail(Fault::Invalid, Text::tr("From %1 to %2.").arg(least, most));
        const QSize needed = spanOf(m_workspace.profile().pages);
        if (const int fewest = member == &Grid::cols   ? needed.width()
                               : member == &Grid::rows ? needed.height()
                                                       : 0;
            number < fewest)
            return fail(Fault::Conflict, Text::tr("Its keys need at least %1.").arg(fewest));
        return changingProfileOf(m_pageId, [member, number](Profile& profile) {
            profile.grid.*member = number;
            if (member == &Grid::gapX)
                profile.grid.gapY = number;
        });
    };
    return addField(
        name, {}, [this, member] { return QString::number(m_workspace.profile().grid.*member); }, edit);
}

TextField* PageInspector::applicationsField()
{
    const auto edit = [this](const QString& text) {
        const auto read = [](const Field& list) {
            QStringList names;
            std::ranges::transform(list.items(), std::back_inserter(names), readId);
            return names;
        };
        QStringList typed = text.split(',').mid(0, Deck::maxApplications);
        std::ranges::transform(typed, typed.begin(), [](const QString& each) { return each.trimmed(); });
        typed.removeAll(QString());
        typed.removeDuplicates();
        return readJson<QStringList>(Json(typed), read).map([this](const QStringList& names) -> DeckEdit {
            return [pageId = m_pageId, names](const Deck& deck) {
                return changePage(deck, pageId, [&](Page& page) { page.applications = names; });
            };
        });
    };
    const auto read = [this] { return m_workspace.page().applications.join(", "); };
    TextField* field =
        addField(tr("Show it while one of these is in front"), tr("No application"), read, edit);

    QToolButton* add = iconButton(tr("Add an open application"), "plus");
    const auto offer = [field, add, read](const QStringList& applications) {
        popUpMenu(*add, add->mapToGlobal(add->rect().bottomLeft()), [&](QMenu& menu) {
            for (const QString& name : applications) {
                menu.addAction(revealHidden(name).replace('&', "&&"), field,
                               [field, read, name] { field->enter(read() + ',' + name); });
            }
            if (applications.isEmpty())
                menu.addAction(tr("No other application is open"))->setEnabled(false);
        });
    };
    connect(add, &QToolButton::clicked, this,
            [this, offer] { m_workspace.ask(&Workbench::openApplications).then(this, offer); });
    field->addButton(add);
    return field;
}

void PageInspector::refresh()
{
    const bool isOtherPage = m_pageId != m_workspace.page().id;
    for (const auto& [field, read] : std::as_const(m_fields)) {
        if (isOtherPage) {
            field->finish();
            field->abandon();
        }
        field->showText(read());
    }
    m_pageId = m_workspace.page().id;
}

void PageInspector::focusName(bool isOfProfile)
{
    (isOfProfile ? m_profileName : m_pageName)->focusAndSelect();
}

} // namespace qd
