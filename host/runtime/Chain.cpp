#include "host/runtime/Chain.h"

namespace qd {

Chain::Verdict Chain::extendTo(const Owner& next)
{
    Chain* first = this;
    bool closesCircle = m_owner.is(next);
    while (first->m_cause) {
        first = first->m_cause.get();
        closesCircle |= first->m_owner.is(next);
    }
    if (!closesCircle || (!first->m_isStopped && ++first->m_lapsByOwner[next.id] < maxLaps))
        return Verdict::Go;
    return std::exchange(first->m_isStopped, true) ? Verdict::StillStopped : Verdict::Stop;
}

Text Chain::describeCircle(const Owner& next) const
{
    QStringList names{inQuotes(next.name)};
    for (const Chain* link = this; link; link = link->m_owner.is(next) ? nullptr : link->m_cause.get())
        names.prepend(inQuotes(link->m_owner.name));
    return Text::tr("These set each other off in a loop, which was stopped after %1 rounds: %2.")
        .arg(maxLaps, names.join(" → "));
}

} // namespace qd
