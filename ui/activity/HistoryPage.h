#pragma once

#include "host/editing/History.h"

#include <QWidget>

namespace qd {

class Table;

/// A table of saved changes: when, by whom, and what.
Table* newHistoryTable(const QString& name, const QString& emptyText);
void showEntries(Table& table, const QList<HistoryEntry>& entries);

class HistoryPage : public QWidget {
    Q_OBJECT

public:
    static constexpr int shownEntries = 200;

    HistoryPage();

    void showHistory(const QList<HistoryEntry>& entries);

signals:
    void shown();
    void stepRequested(qd::WriteKind kind);

private:
    void showEvent(QShowEvent*) override { emit shown(); }

    Table* m_table;
};

} // namespace qd
