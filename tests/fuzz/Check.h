#pragma once

#include "host/base/Result.h"

namespace qd::fuzz {

/// libFuzzer takes the abort for a finding, and saves the input.
inline void check(bool holds, const char* property, const QString& detail = {})
{
    if (!holds)
        qFatal("It does not hold that %s. %s", property, qPrintable(detail));
}

/// The value of what must not fail.
template <typename T>
T checked(Result<T> result, const char* property)
{
    check(result.has_value(), property, result ? QString() : result.error().message.english());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// For what may fail, as long as it says why in a way that the input cannot disguise.
template <typename T>
bool isAccepted(const Result<T>& result)
{
    if (result)
        return true;
    const QString& message = result.error().message.english();
    check(!message.isEmpty() && revealHidden(message) == message, "a refusal gives its cause in visible text",
          revealHidden(message));
    return false;
}

} // namespace qd::fuzz
