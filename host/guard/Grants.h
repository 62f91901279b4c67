#pragma once

#include "host/guard/Outline.h"

namespace qd {

// What a person reads before approving a flow.

/// Fails for a launch whose arguments do not make a command.
Result<QList<Fact>> factsOf(const Outline::Line& line);
/// Adds when the flow runs and whose it is.
Grant grantFor(const Outline& outline, Power power, bool isUnattended, QList<Fact> steps);

/// Refuses more than anybody can judge, since the prompt shows all of it.
Result<> checkReviewable(const QList<Grant>& grants);

/// Completes "because it …".
Text reasonToAsk(Power power);

} // namespace qd
