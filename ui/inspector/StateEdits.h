#pragma once

#include "host/base/Json.h"

namespace qd {

// Changes to a key's `states`, each of which keeps every reference to a look valid.

/// Which member picks the look: "variable", "cycle", "provider" or "gesture". Empty if none does.
std::string sourceOf(const Json& states);
/// A key without looks gets an "off" and an "on". `settings` is the new member's value.
void chooseSource(Json& key, const std::string& source, const Json& settings);

void addLook(Json& key);
void renameLook(Json& states, std::size_t index, const QString& id);
/// With the cases, rules and gestures that lead to it. The last one takes the states with it.
void removeLook(Json& key, std::size_t index);

} // namespace qd
