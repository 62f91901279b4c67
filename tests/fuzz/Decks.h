#pragma once

#include "host/deck/Deck.h"

namespace qd::fuzz {

/// What every input starts from: the first run's, with a second profile and an automation.
const Deck& startingDeck();

/// As an agent gets it.
Json jsonOf(const Deck& deck);
/// Leaves out the revisions, and the schema, which never falls.
bool haveSameContent(const Deck& left, const Deck& right);

/// That the history could take the change from one to the other back, and make it again.
void checkUndoable(const Deck& before, const Deck& after);

} // namespace qd::fuzz
