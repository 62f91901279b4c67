#pragma once

#include "host/runtime/RunLog.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace qd {

class Table;

/// The run log: what ran and is running, step by step, and why it failed.
class RunsPage : public QWidget {
    Q_OBJECT

public:
    RunsPage();

    void showRuns(const QList<RunRecordPtr>& runs);

signals:
    void shownChanged(bool isShown);
    void stopRequested(qd::RunId id);
    void stopAllRequested();

private:
    void showEvent(QShowEvent*) override { emit shownChanged(true); }
    void hideEvent(QHideEvent*) override { emit shownChanged(false); }

    RunRecordPtr chosenRun() const;
    void showLines();
    void showChosen();

    QList<RunRecordPtr> m_runs;
    Table* m_table;
    QPlainTextEdit* m_trace;
    QCheckBox* m_onlyFailures;
    QPushButton* m_stop;
    QPushButton* m_stopAll;
};

} // namespace qd
