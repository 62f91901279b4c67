#pragma once

#include "host/deck/Changes.h"
#include "host/storage/Database.h"

#include <optional>

namespace qd {

// The deck is stored as one row for each profile, page and widget, one for the automations and one for the
// deck itself. A parent row lists its children's ids, so an edit rewrites only the rows that it touched.

/// Nothing if no deck was ever saved.
Result<std::optional<Deck>> loadDeck(Database& database);
/// The same from the JSON alone, for a file that may be damaged or not yet migrated.
Result<std::optional<Deck>> rescueDeck(Database& database);

QList<Statement> statementsToReplace(const Deck& deck);
/// For the widgets that `loadDeck` had to read at once, so that the next start need not.
QList<Statement> statementsToReseal(const Deck& justLoaded);
QList<Statement> statementsToUpdate(const Deck& deck, const Changes& changes);

} // namespace qd
