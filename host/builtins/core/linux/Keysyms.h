#pragma once

#include "host/builtins/core/Stroke.h"

#include <xkbcommon/xkbcommon.h>

namespace qd {

xkb_keysym_t keysymOf(const Stroke& stroke);
/// The character itself, or X's name for a key that has none.
QString nameOf(const Stroke& stroke);
/// The left-hand key of each modifier.
QList<xkb_keysym_t> keysymsOf(Qt::KeyboardModifiers modifiers);

} // namespace qd
