#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Widget.h"

namespace qd {

/// Null for an action that is not known.
using ActionLookup = std::function<const ActionSpec*(const DoAction&)>;

/// For a key that a person builds. What its first action gives it, a light, a readout or a slider's variable,
/// follows a change of that action, unless they have taken it away or made it their own. `earlier` is null
/// for a new key.
Json withPartsFromAction(Json json, const Widget& widget, const Widget* earlier, const ActionLookup& lookUp);

/// The `states` that `json` should have, so that the key lights while its first action is in force. Looks
/// made by hand are returned as they are; null means none. `widget` is the reading of `json`, and `replaced`
/// may be null.
Json statesForLight(const Json& json, const Widget& widget, const Widget* replaced,
                    const Catalogue& catalogue);

} // namespace qd
