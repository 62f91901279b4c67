#pragma once

#include "host/base/Field.h"
#include "host/deck/Deck.h"

namespace qd {

/// The members of a profile or page other than its children, which storage and agents see differently.
Json ownMembers(const Profile& profile);
Json ownMembers(const Page& page);

Grid readGrid(const Field& json);

/// The part of the deck's JSON at an RFC 6901 pointer. Only that part is written out.
Result<JsonText> deckJsonAt(const Deck& deck, const QString& pointer);

} // namespace qd
