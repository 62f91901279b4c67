#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Widget.h"

namespace qd {

/// The `states` that `json` should have, so that the key lights while its first action is in force. Looks
/// made by hand are returned as they are; null means none. `widget` is the reading of `json`, and `replaced`
/// may be null.
Json statesForLight(const Json& json, const Widget& widget, const Widget* replaced,
                    const Catalogue& catalogue);

} // namespace qd
