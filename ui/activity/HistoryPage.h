#pragma once

#include "ui/workspace/Workspace.h"

namespace qd {

class Table;
class VersionPreview;

/// A table of saved changes: when, by whom, and what.
Table* newHistoryTable(const QString& name, const QString& emptyText);
void showEntries(Table& table, const QList<HistoryEntry>& entries);

/// Every change that is kept. The selected one shows what it did, and either side of it can be restored.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(Workspace& workspace);

    /// That of the change on top, which is what Undo here is expected to take back.
    Document newestDocument() const { return m_entries.value(0).document; }

private:
    void showEvent(QShowEvent*) override { refresh(); }

    void refresh();
    void showSelected();
    void restore(const Deck& version);

    Workspace& m_workspace;
    QList<HistoryEntry> m_entries;
    std::optional<HistoryEntry> m_previewed;
    bool m_isRefreshing = false;
    bool m_isStale = false;
    Table* m_table;
    QWidget* m_previews;
    VersionPreview* m_before;
    VersionPreview* m_after;
};

} // namespace qd
