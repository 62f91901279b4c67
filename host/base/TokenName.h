#pragma once

#include "host/base/Result.h"

namespace qd {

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

} // namespace qd
