#pragma once

#include "host/deck/Widget.h"

namespace qd {

/// Of all the widgets of a deck.
constexpr qint64 maxDeckWeight = 256 * 1024 * 1024;

/// About how many bytes of memory it takes in a deck. Its JSON alone does not tell: that of an expression
/// grows sixty times.
qint64 weightOf(const WidgetPtr& widget);

/// Whatever reads many widgets checks as it goes, since memory could run out before the end.
Result<> checkDeckWeight(qint64 weight);

} // namespace qd
