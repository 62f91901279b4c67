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
                    Text::tr("Your last changes were denied or withdrawn, so you cannot ask again for %1 s. "
                             "Ask the user what they want instead.")
                        .arg(left.count()));
    }
    agent.isAsking = true;
    return {};
}

void PromptManners::endAsking(const QString& agentId, std::optional<Verdict> verdict)
{
    Standing& agent = m_agents[agentId];
    agent.isAsking = false;
    if (verdict == Verdict::Expired)
        return;
    agent.withdrawalsInARow = verdict ? 0 : agent.withdrawalsInARow + 1;
    agent.lastWithdrawal = verdict ? std::nullopt : std::optional(m_clock.now());
    if (verdict)
        agent.denialsInARow = verdict == Verdict::Allowed ? 0 : agent.denialsInARow + 1;
    if (std::max(agent.denialsInARow, agent.withdrawalsInARow) >= strikesBeforePause)
        agent.pausedUntil = m_clock.now() + pause;
}

bool PromptManners::hasJustWithdrawn(const QString& agentId) const
{
    const std::optional<Instant> lastWithdrawal = m_agents.value(agentId).lastWithdrawal;
    return lastWithdrawal && m_clock.now() - *lastWithdrawal < 10s;
}

} // namespace qd
