#pragma once

#include "host/approvals/Approvals.h"
#include "host/base/Result.h"

#include <QHash>

namespace qd {

/// Keeps an agent from wearing a person down: one prompt at a time, and a pause after it has been denied,
/// or has withdrawn its own prompt, three times in a row.
class PromptManners {
public:
    static constexpr int strikesBeforePause = 3;
    static constexpr Duration pause = 60s;

    explicit PromptManners(const Clock& clock) : m_clock(clock) {}

    /// Takes the agent's one turn, or says why it cannot ask now.
    Result<> beginAsking(const QString& agentId);
    /// No verdict means that the agent withdrew the question.
    void endAsking(const QString& agentId, std::optional<Verdict> verdict);

    /// Whether a person could take the agent's next prompt for the one that they were reading.
    bool hasJustWithdrawn(const QString& agentId) const;

private:
    struct Standing {
        bool isAsking = false;
        int denialsInARow = 0;
        int withdrawalsInARow = 0;
        std::optional<Instant> lastWithdrawal;
        Instant pausedUntil;
    };

    const Clock& m_clock;
    QHash<QString, Standing> m_agents;
};

} // namespace qd
