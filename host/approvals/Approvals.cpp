#include "host/approvals/Approvals.h"

namespace qd {

QuestionId Approvals::ask(Subject subject, Duration lifetime, std::function<void(Verdict)> decided)
{
    const QuestionId id = ++m_lastId;
    m_pending.emplace(id, Pending{std::move(subject), m_clock.now() + lifetime, std::move(decided),
                                  m_clock.after(lifetime, [this, id] { decide(id, Verdict::Expired); })});
    announce();
    return id;
}

void Approvals::withdraw(QuestionId id)
{
    if (m_pending.erase(id) > 0)
        announce();
}

void Approvals::answer(QuestionId id, bool allowed)
{
    decide(id, allowed ? Verdict::Allowed : Verdict::Denied);
}

void Approvals::decide(QuestionId id, Verdict verdict)
{
    const auto entry = m_pending.extract(id);
    if (!entry)
        return;
    announce();
    // An answer can overtake the timer that should have ended its question.
    entry.mapped().decided(m_clock.now() < entry.mapped().deadline ? verdict : Verdict::Expired);
}

void Approvals::announce()
{
    QList<Question> questions;
    for (const auto& [id, pending] : m_pending) {
        questions.append(
            {id, pending.subject, std::chrono::ceil<Duration>(pending.deadline - m_clock.now())});
    }
    emit pendingChanged(questions);
}

} // namespace qd
