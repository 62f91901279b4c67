#pragma once

#include "host/catalogue/Provider.h"

namespace qd {

/// The actions, variables and events of `obs`.
ProviderInfo declareObs();

} // namespace qd
