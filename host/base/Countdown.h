#pragma once

#include <functional>
#include <memory>

namespace qd {

/// To be called `count` times, of which the last calls `ready`.
inline std::function<void()> countdown(std::size_t count, const std::function<void()>& ready)
{
    return [left = std::make_shared<std::size_t>(count), ready] {
        if (--*left == 0)
            ready();
    };
}

} // namespace qd
