#pragma once

#include "host/base/Clock.h"
#include "host/base/Result.h"

#include <QHash>

namespace qd {

/// Keeps an agent from wearing a person down: one prompt at a time, and a pause after repeated denials.
class PromptManners {
public:
    static constexpr int denialsBeforePause = 3;
    static constexpr Duration pause = 60s;

    explicit PromptManners(const Clock& clock) : m_clock(clock) {}

    /// Takes the agent's one turn, or says why it cannot ask now.
    Result<> beginAsking(const QString& agentId);
    void endAsking(const QString& agentId);
    void recordAnswer(const QString& agentId, bool allowed);

private:
    struct Standing {
        bool isAsking = false;
        int denialsInARow = 0;
        Instant pausedUntil;
    };

    const Clock& m_clock;
    QHash<QString, Standing> m_agents;
};

} // namespace qd
