#include "ui/activity/HistoryPage.h"

#include "host/editing/Summary.h"
#include "ui/theme/Parts.h"
#include "ui/theme/Table.h"
#include "ui/theme/Theme.h"

namespace qd {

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
        lines.append({QString("%1 %2").arg(static_cast<int>(entry.document)).arg(entry.rev),
                      {shortTime(entry.time),
                       entry.author.isAgent() ? inQuotes(entry.author.name) : HistoryPage::tr("You"),
                       phrases.at(static_cast<std::size_t>(entry.kind))
                           .arg(describeSummary(entry.summary).translated())}});
    }
    table.setLines(lines);
}

HistoryPage::HistoryPage() : m_table(newHistoryTable(tr("Changes"), tr("Nothing has been changed yet.")))
{
    auto* undo = new QPushButton(theme::icon("undo"), ' ' + tr("Undo"));
    auto* redo = new QPushButton(theme::icon("redo"), ' ' + tr("Redo"));
    connect(undo, &QPushButton::clicked, this, [this] { emit stepRequested(WriteKind::Undo); });
    connect(redo, &QPushButton::clicked, this, [this] { emit stepRequested(WriteKind::Redo); });

    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("History")));
    layout->addLayout(row(
        {mutedLabel(tr(
             "Undo takes back the last change to the deck, whoever made it. It leaves automations alone.")),
         undo, redo}));
    layout->addWidget(m_table, 1);
}

void HistoryPage::showHistory(const QList<HistoryEntry>& entries)
{
    showEntries(*m_table, entries);
}

} // namespace qd
