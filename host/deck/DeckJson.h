#pragma once

#include "host/base/Field.h"
#include "host/deck/Deck.h"

namespace qd {

/// The members of a profile or page other than its children, which storage and agents see differently.
Json ownMembers(const Profile& profile);
Json ownMembers(const Page& page);

/// The reverse. `children` names the member that the caller reads itself.
Profile readOwnMembersOfProfile(const Field& json, std::string_view children = "pages");
Page readOwnMembersOfPage(const Field& json, std::string_view children = "widgets");

JsonText textOf(const PagePtr& page);
JsonText textOf(const Profile& profile);

/// The part of the deck's JSON at an RFC 6901 pointer. Only that part is written out.
Result<JsonText> deckJsonAt(const Deck& deck, const QString& pointer);

} // namespace qd
