#pragma once

#include "host/base/Crypto.h"
#include "host/base/Result.h"

namespace qd {

// What every kind of named bearer token has in common.

constexpr qsizetype maxTokenNameLength = 100;

/// The name that a person gives a token, trimmed.
inline Result<QString> checkTokenName(const QString& name)
{
    QString trimmed = name.trimmed();
    if (trimmed.isEmpty() || trimmed.size() > maxTokenNameLength) {
        return fail(Fault::Invalid,
                    Text::tr("A token needs a name of 1 to %1 characters.").arg(maxTokenNameLength));
    }
    return trimmed;
}

/// The one of `stored` whose `digest` is this plaintext's. Null if there is none.
template <typename Stored>
Stored* findByPlaintext(std::vector<Stored>& stored, QByteArrayView plaintext)
{
    const QByteArray digest = digestOf(plaintext);
    const auto found = std::ranges::find_if(
        stored, [&](const Stored& each) { return equalInConstantTime(each.digest, digest); });
    return found == stored.end() ? nullptr : &*found;
}

/// Moves a "last used" time forward at most once a minute, and says whether it now needs saving.
inline bool refreshLastUse(QDateTime& lastUse, const QDateTime& now)
{
    if (lastUse.isValid() && std::abs(lastUse.secsTo(now)) < 60)
        return false;
    lastUse = now;
    return true;
}

} // namespace qd
