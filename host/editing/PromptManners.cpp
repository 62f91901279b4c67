#include "host/editing/PromptManners.h"

namespace qd {

Result<> PromptManners::beginAsking(const QString& agentId)
{
    Standing& agent = m_agents[agentId];
    if (agent.isAsking) {
        return fail(
            Fault::Refused,
            Text::tr("Another of your changes is waiting for the user. Wait for its answer, then retry."));
    }
    if (const auto left = std::chrono::ceil<std::chrono::seconds>(agent.pausedUntil - m_clock.now());
        left > 0s) {
        return fail(Fault::Refused,
                    Text::tr("The user denied your last changes, so you cannot ask again for %1 s. "
                             "Ask them what they want instead.")
                        .arg(left.count()));
    }
    agent.isAsking = true;
    return {};
}

void PromptManners::endAsking(const QString& agentId)
{
    m_agents[agentId].isAsking = false;
}

void PromptManners::recordAnswer(const QString& agentId, bool allowed)
{
    Standing& agent = m_agents[agentId];
    agent.denialsInARow = allowed ? 0 : agent.denialsInARow + 1;
    if (agent.denialsInARow >= denialsBeforePause)
        agent.pausedUntil = m_clock.now() + pause;
}

} // namespace qd
