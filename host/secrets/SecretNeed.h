#pragma once

#include "host/flows/Block.h"

namespace qd {

enum class SecretNeed { None, Optional, Required };

/// An action that takes pieces puts its secret where its author wrote `{name}`, and otherwise has no use for
/// it.
SecretNeed needFor(const ArgumentSpec& secret, const ActionSpec& action, const DoAction& call);

} // namespace qd
