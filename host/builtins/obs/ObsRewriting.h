#pragma once

#include "host/builtins/obs/ObsState.h"
#include "host/deck/Readiness.h"

namespace qd {

/// The deck with the new name wherever it means that scene, source or input. `state` is OBS after the
/// renaming. It fails if that would let a step do what it could not before.
Result<Deck> withObsRenaming(const Deck& deck, const ObsRenaming& renaming, const ObsState& state,
                             const Readiness& readiness);

} // namespace qd
