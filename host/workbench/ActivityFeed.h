#pragma once

#include "host/advice/Problems.h"
#include "host/base/Throttle.h"

namespace qd {

struct AutomationStatus {
    QDateTime nextRun; ///< Invalid unless it is on a schedule.
    QDateTime lastRun; ///< Invalid if it has not run since the start.
    Ending lastEnding;
};

/// How the automations fare and what is wrong with the deck, each only while somebody wants to know.
class ActivityFeed : public QObject {
    Q_OBJECT

public:
    ActivityFeed(const Engine& engine, Clock& clock);

    void setStatusesWanted(bool isWanted);
    void setProblemsWanted(bool isWanted);

signals:
    void statusesChanged(const QHash<QString, qd::AutomationStatus>& byAutomationId);
    void problemsChanged(const QList<qd::Problem>& problems);

private:
    void noteEnding(const RunRecord& run);
    void sendStatuses();
    void lookForProblems();

    const Engine& m_engine;
    QHash<QString, AutomationStatus> m_lastRuns;
    bool m_areStatusesWanted = false;
    bool m_areProblemsWanted = false;
    bool m_isSearching = false;
    bool m_isSearchOwed = false;
    ProblemSearch m_search;
    Throttle m_statuses;
};

} // namespace qd
