#pragma once

#include "host/builtins/obs/ObsLink.h"
#include "host/builtins/obs/ObsState.h"

namespace qd {

/// Reads all of OBS's state in two round trips. `done` gets nothing if OBS is not ready for that, and is not
/// called if the connection ends.
void surveyObs(ObsLink& link, const Clock& clock, const std::function<void(std::optional<ObsState>)>& done);

} // namespace qd
