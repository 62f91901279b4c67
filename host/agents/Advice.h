#pragma once

#include "host/deck/Automations.h"
#include "host/deck/Readiness.h"

namespace qd {

// What is worth saving but is probably a slip, such as a misspelt variable, in a few sentences. Empty if
// nothing is.

QString adviceOn(const Widget& widget, const Catalogue& catalogue);
QString adviceOn(const Automation& automation, const Catalogue& catalogue);

} // namespace qd
