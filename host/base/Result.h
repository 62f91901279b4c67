#pragma once

#include "host/base/Text.h"

#include <tl/expected.hpp>

#include <functional>

namespace qd {

enum class Fault {
    Invalid,     ///< The request is wrong in itself.
    NotFound,    ///< It names something that does not exist.
    Conflict,    ///< It does not fit the present state.
    Refused,     ///< A person or a rule said no.
    Unavailable, ///< Something it needs is missing for now.
    Failed,      ///< It was tried and went wrong.
    Damaged,     ///< What is stored is not what was saved.
};

struct Error {
    Fault fault = Fault::Failed;
    Text message;
    /// The message without the JSON Pointer that leads it, if one does: for showing beside a form's field.
    Text withoutPlace;

    bool operator==(const Error&) const = default;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

/// Receives the outcome of work that may finish later. Called at most once, on the caller's thread.
template <typename T = void>
using Callback = std::function<void(const Result<T>&)>;

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(Fault fault, Text message)
{
    return fail({fault, std::move(message)});
}

} // namespace qd
