#include "ui/activity/VersionPreview.h"

#include "host/runtime/Appearance.h"
#include "host/surfaces/KeyViews.h"
#include "ui/deck/DeckView.h"
#include "ui/flows/StepWording.h"

#include <QPlainTextEdit>

namespace qd {

VersionPreview::VersionPreview(const Workspace& workspace, const QString& title)
    : m_workspace(workspace)
    , m_title(title)
    , m_heading(new ElidedLabel)
    , m_restore(textButton({}, "backup-restore"))
    , m_page(new DeckView(96))
    , m_steps(new QPlainTextEdit)
{
    withRole("card", this);
    m_heading->setFont(headingFont(1));
    m_page->setAccessibleName(title);
    m_page->setPressable(false);
    m_page->setMinimumHeight(120);
    m_steps->setAccessibleName(tr("%1: steps").arg(title));
    m_steps->setReadOnly(true);
    m_steps->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_steps->setMinimumHeight(64);
    connect(m_restore, &QPushButton::clicked, this, [this] { emit restoreRequested(*m_version); });

    QVBoxLayout* layout = column(this, 12, 8);
    QHBoxLayout* top = row({m_heading, m_restore});
    top->setStretch(0, 1);
    layout->addLayout(top);
    layout->addWidget(m_page, 3);
    layout->addWidget(m_steps, 1);
}

void VersionPreview::showVersion(const Deck& version, const Deck& otherSide, Document document)
{
    m_version = version;
    const QString restoring =
        document == Document::Deck ? tr("Restore the whole deck") : tr("Restore all automations");
    m_restore->setText(' ' + restoring);
    m_restore->setAccessibleName(m_title + ": " + restoring);
    m_heading->setText(m_title);
    m_page->setVisible(document == Document::Deck);
    QStringList lines = document == Document::Deck ? showPage(version, otherSide) : QStringList();
    for (const AutomationPtr& automation :
         document == Document::Automations ? version.automations().all : QList<AutomationPtr>()) {
        if (const AutomationPtr twin = otherSide.automations().find(automation->id);
            !twin || *twin != *automation) {
            const QString name = inQuotes(automation->owner().name);
            lines << (automation->isEnabled ? name : tr("%1, turned off").arg(name))
                  << linesOf(automation->flow, m_workspace);
        }
    }
    m_steps->setPlainText(lines.join('\n'));
    m_steps->setPlaceholderText(document == Document::Deck ? tr("No key here differs.")
                                                           : tr("No automation here differs."));
}

/// Returns the steps of the keys on it that differ.
QStringList VersionPreview::showPage(const Deck& version, const Deck& otherSide)
{
    const QList<const Page*> ours = version.pagesNotSharedWith(otherSide);
    const QList<const Page*> theirs = otherSide.pagesNotSharedWith(version);
    const Page* page = ours.value(0);
    // Where only a profile's own settings differ, any of its pages shows that.
    if (const Changes changes = changesBetween(otherSide, version);
        !page && theirs.isEmpty() && !changes.profiles.isEmpty())
        page = changes.profiles.first()->pages.first().get();
    if (!page) {
        m_heading->setText(tr("%1: no such page").arg(m_title));
        m_page->showPage({theirs.isEmpty() ? usualGrid : otherSide.profileOf(*theirs.first()).grid});
        return {};
    }

    const Profile& profile = version.profileOf(*page);
    m_heading->setText(m_title + ": " +
                       revealHidden(titleOf(*page, profile.pages.indexOf(version.sharePage(page->id)))));
    PageView view{profile.grid};
    QStringList lines;
    for (const WidgetPtr& widget : page->widgets) {
        Appearance appearance = appearanceOf(*widget, {}, m_workspace.scope());
        if (widget->labelTemplate && !widget->look.label.isEmpty())
            appearance.look.label = widget->look.label;
        view.keys << viewOf(*widget, appearance, m_workspace.pictures());
        if (const Deck::Entry* twin = otherSide.findWidget(widget->id);
            twin && twin->widget.stored() == widget.stored())
            continue;
        lines << inQuotes(nameOf(*widget));
        for (const Flow& flow : widget->flows)
            lines << linesOf(flow, m_workspace);
    }
    m_page->showPage(view);
    return lines;
}

} // namespace qd
