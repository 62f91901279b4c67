#pragma once

#include "host/deck/Changes.h"

namespace qd {

/// What a change did, as `{changes: [{did, what, id, name}], more}`. Only the first few are listed.
Json summarise(const Deck& before, const Deck& after, const Changes& changes);

/// That in words, such as `Added the key "Mute"`.
Text describeSummary(const Json& summary);

} // namespace qd
