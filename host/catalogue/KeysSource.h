#pragma once

#include <QString>

namespace qd {

/// The `choiceSource` of an argument that takes a key's id.
constexpr QLatin1String keysSource("macrodeck.widgets");

} // namespace qd
