#pragma once

#include "host/flows/Flow.h"

#include <QHash>

namespace qd {

class Chain;
using ChainPtr = std::shared_ptr<Chain>;

/// A run, and the runs that set it off. It is how flows that trigger each other in a circle are found.
class Chain {
public:
    /// A circle may be meant, as in counting up to a bound, so it is stopped only after this many laps.
    static constexpr int maxLaps = 100;

    Chain(Owner owner, ChainPtr cause) : m_owner(std::move(owner)), m_cause(std::move(cause)) {}

    enum class Verdict { Go, Stop, StillStopped };

    /// Counts a run of `next` that this one sets off. Only the first past the limit gets `Stop`.
    Verdict extendTo(const Owner& next);
    /// Names the circle that `next` would close.
    Text describeCircle(const Owner& next) const;

private:
    Owner m_owner;
    ChainPtr m_cause;
    // Both are kept on the first link, for all that follow from it.
    QHash<QString, int> m_lapsByOwner;
    bool m_isStopped = false;
};

} // namespace qd
