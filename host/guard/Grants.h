#pragma once

#include "host/catalogue/SourceUse.h"
#include "host/guard/Influence.h"

namespace qd {

// What a person reads before approving a flow.

/// Fails for a launch whose arguments do not make a command.
Result<QList<Fact>> factsOf(const Outline::Line& line);
/// The first few, and how many more there are.
QList<Fact> factsOf(const QList<Influence::Step>& writers);
/// The variables that a block reads, as far as they are set.
QList<Fact> presentValuesOf(const Block& block, const Catalogue& catalogue);

/// Adds when the flow runs and whose it is.
Grant grantFor(const Outline& outline, Power power, bool isUnattended, QList<Fact> steps);

/// For a key's source, whose values another flow takes.
Grant grantForSource(const Widget& widget, const SourceUse& use, const Owner& affected);

/// Refuses more than anybody can judge, since the prompt shows all of it.
Result<> checkReviewable(const QList<Grant>& grants);

/// As lines of plain text, for where there is no prompt.
Text describe(const QList<Grant>& grants);
/// Completes "because it …".
Text reasonToAsk(Power power);

} // namespace qd
