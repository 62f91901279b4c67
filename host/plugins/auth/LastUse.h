#pragma once

#include <QDateTime>

namespace qd {

/// Moves a "last used" time forward at most once a minute, and says whether it now needs saving.
inline bool refreshLastUse(QDateTime& lastUse, const QDateTime& now)
{
    if (lastUse.isValid() && std::abs(lastUse.secsTo(now)) < 60)
        return false;
    lastUse = now;
    return true;
}

} // namespace qd
