#pragma once

#include "host/deck/Validation.h"

namespace qd {

/// Judges an agent's change. Fails for what an agent may never do; otherwise returns the launches that
/// the deck did not already have, which a person must approve.
///
/// A launch is known by its action and all its arguments, so moving, restyling or copying its key adds none.
Result<QList<LaunchDescription>> guardAgentChange(const Deck& before, const Changes& changes,
                                                  const Catalogue& catalogue);

} // namespace qd
