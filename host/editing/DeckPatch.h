#pragma once

#include "host/deck/Deck.h"

namespace qd {

/// Applies an RFC 6902 patch to the deck's JSON. Only the pages and widgets that it reaches into are written
/// out and read again. Runs inside `readJson`.
Result<Deck> patchDeck(const Deck& deck, const Field& operations);

} // namespace qd
