#pragma once

#include "host/flows/Flow.h"

namespace qd {

Gesture readGesture(const Field& name);
Trigger readWidgetTrigger(const Field& json);
Trigger readAutomationTrigger(const Field& json);

} // namespace qd
