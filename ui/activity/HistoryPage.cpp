#include "ui/activity/HistoryPage.h"

#include "host/editing/Summary.h"
#include "ui/activity/VersionPreview.h"
#include "ui/theme/Table.h"

namespace qd {
namespace {

QString keyOf(const HistoryEntry& entry)
{
    return QString("%1 %2").arg(static_cast<int>(entry.document)).arg(entry.rev);
}

} // namespace

Table* newHistoryTable(const QString& name, const QString& emptyText)
{
    return new Table(name, {HistoryPage::tr("When"), HistoryPage::tr("Who"), HistoryPage::tr("What")}, 2,
                     emptyText);
}

void showEntries(Table& table, const QList<HistoryEntry>& entries)
{
    const std::array phrases{QString("%1"), HistoryPage::tr("By undoing: %1"),
                             HistoryPage::tr("By redoing: %1")};
    QList<Table::Line> lines;
    for (const HistoryEntry& entry : entries) {
        // In quotes, so that no agent can pass for the person.
        const QString name = inQuotes(entry.author.name);
        const QString who = entry.author.isAgent()    ? name
                            : entry.author.isImport() ? HistoryPage::tr("Import of %1").arg(name)
                            : entry.author.isObs()    ? HistoryPage::tr("Renaming in OBS")
                                                      : HistoryPage::tr("You");
        lines.append({keyOf(entry),
                      {shortTime(entry.time), who,
                       phrases.at(static_cast<std::size_t>(entry.kind))
                           .arg(describeSummary(entry.summary).translated())}});
    }
    table.setLines(lines);
}

HistoryPage::HistoryPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_table(newHistoryTable(
          tr("Changes"), tr("Nothing has been changed yet. Edit the deck, and each change appears here.")))
    , m_previews(new QWidget)
    , m_before(new VersionPreview(workspace, tr("Before")))
    , m_after(new VersionPreview(workspace, tr("After")))
{
    const Commands& commands = workspace.commands();
    QHBoxLayout* sides = row({}, 12);
    sides->setContentsMargins({});
    for (VersionPreview* side : {m_before, m_after}) {
        sides->addWidget(side, 1);
        connect(side, &VersionPreview::restoreRequested, this, &HistoryPage::restore);
    }
    m_previews->setLayout(sides);

    QVBoxLayout* layout = pageLayout(this);
    layout->addLayout(row(
        {titleLabel(tr("History")), iconButton(commands[Command::Undo]), iconButton(commands[Command::Redo])},
        6));
    layout->addWidget(
        mutedLabel(tr("Choose a change to see it. Restoring is a change too, so it loses nothing.")));
    layout->addWidget(m_table, 2);
    layout->addWidget(m_previews, 3);
    m_previews->hide();

    connect(m_table, &Table::selectionUpdated, this, &HistoryPage::showSelected);
    connect(&workspace, &Workspace::deckChanged, this, &HistoryPage::refresh);
}

/// One at a time, so that a burst of edits cannot queue up a backlog.
void HistoryPage::refresh()
{
    m_isStale = m_isRefreshing;
    if (!isVisible() || std::exchange(m_isRefreshing, true))
        return;
    constexpr qint64 everyEntry = 2 * (History::maxEntries + History::entriesBetweenTrims);
    m_workspace.ask(&Workbench::history, everyEntry)
        .always(this, [this](const Result<QList<HistoryEntry>>& entries) {
            if (!entries)
                m_workspace.report(entries.error());
            m_entries = entries.value_or(QList<HistoryEntry>());
            showEntries(*m_table, m_entries);
            m_isRefreshing = false;
            if (m_isStale)
                refresh();
        });
}

void HistoryPage::showSelected()
{
    const auto entry = std::ranges::find(std::as_const(m_entries), m_table->selectedKey(), keyOf);
    if (entry == m_entries.cend()) {
        m_previewed.reset();
        return m_previews->hide();
    }
    if (m_previewed && keyOf(*m_previewed) == keyOf(*entry))
        return;
    m_previewed = *entry;
    m_previews->setEnabled(false);
    m_workspace.ask(&Workbench::versionsAround, *entry)
        .then(this, [this, key = keyOf(*entry)](const Versions& versions) {
            if (!m_previewed || keyOf(*m_previewed) != key)
                return;
            m_before->showVersion(versions.before, versions.after, m_previewed->document);
            m_after->showVersion(versions.after, versions.before, m_previewed->document);
            m_previews->setEnabled(true);
            m_previews->show();
        });
}

void HistoryPage::restore(const Deck& version)
{
    const Document document = m_previewed->document;
    const auto edit = [version, document](const Deck& deck) {
        return document == Document::Deck ? deck.withProfiles(version.profiles())
                                          : deck.withAutomations(version.automations());
    };
    m_workspace.write({.document = document, .edit = edit, .isRestoration = true})
        .then(this, [this, document](const Deck&) {
            const Text done = document == Document::Deck ? Text::tr("The whole deck is as it was then.")
                                                         : Text::tr("The automations are as they were then.");
            emit m_workspace.noticed({Notice::Level::Information, done, Workspace::passingNews}, {});
        });
}

} // namespace qd
