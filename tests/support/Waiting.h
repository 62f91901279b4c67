#pragma once

#include <functional>

namespace qd::test {

/// Runs the event loop until `condition` holds. False if it never does: the time limit only ends a
/// test that would otherwise hang.
bool waitUntil(const std::function<bool()>& condition);

/// For the harness's own steps, which have no way to fail a test other than ending it.
void require(bool condition, const char* what);

} // namespace qd::test
