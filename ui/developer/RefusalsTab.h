#pragma once

#include "host/plugins/diagnostics/RefusalLog.h"

#include <QWidget>

class QFrame;
class QLabel;

namespace qd {

class Table;

/// "Why was it refused?": the true cause of each 401, 403 and 429, and what to do about it.
class RefusalsTab : public QWidget {
    Q_OBJECT

public:
    RefusalsTab();

    void showRefusals(const QList<RefusalEntry>& entries);

signals:
    void clearRequested();

private:
    void explainSelected();

    QList<RefusalEntry> m_entries;
    Table* m_table;
    QFrame* m_card;
    QLabel* m_request;
    QLabel* m_cause;
    QLabel* m_remedy;
};

} // namespace qd
