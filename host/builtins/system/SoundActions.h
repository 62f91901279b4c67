#pragma once

#include "host/builtins/system/Adjustment.h"
#include "host/catalogue/Provider.h"

namespace qd {

QList<ActionSpec> soundActions();
/// What a declared action works on.
Fader::Kind kindAdjustedBy(const QString& action);
Adjustment adjustmentFor(const ActionCall& call);

} // namespace qd
