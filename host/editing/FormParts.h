#pragma once

#include "host/deck/Deck.h"

namespace qd {

// One key or one automation as the JSON that a form edits. A key's place on the grid is left out, so that
// moving it never clashes with editing it.

/// Null if the deck has no such part. It has no null members.
Json partOf(const Deck& deck, const Owner& owner);
/// Reads a key's part, on cells of this span.
Result<WidgetPtr> readKeyPart(Json part, QSize span = {1, 1});
Result<AutomationPtr> readAutomationPart(const Json& part);

/// Fails with Fault::Conflict unless the part is still `expected`. A null `part` removes an automation, and
/// with a null `expected` one is added.
Result<Deck> replacePart(const Deck& deck, const Owner& owner, const Json& expected, const Json& part);
/// The lowest free `automation-N`.
QString nextAutomationId(const Deck& deck);

/// `theirs`, with whatever `mine` has changed since `base`. A list counts as one value.
Json rebased(const Json& base, const Json& mine, const Json& theirs);
/// Runs `change` on a key's part, and keeps its `states.provider` on the same step, wherever that goes.
void keepingReporter(Json& key, const std::function<void(Json&)>& change);

} // namespace qd
