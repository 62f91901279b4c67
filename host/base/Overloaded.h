#pragma once

#include <variant>

namespace qd {

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Calls the lambda that takes what the variant holds.
template <typename Variant, typename... Handlers>
decltype(auto) match(Variant&& variant, Handlers... handlers)
{
    return std::visit(Overloaded<Handlers...>{handlers...}, std::forward<Variant>(variant));
}

} // namespace qd
