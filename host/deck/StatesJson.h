#pragma once

#include "host/deck/States.h"

namespace qd {

/// The members that props and a named look have in common.
Look readLook(const Field& json);

/// `flows` are the widget's own, and must not move afterwards.
States readStates(const Field& json, const std::vector<Flow>& flows);

} // namespace qd
