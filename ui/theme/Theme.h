#pragma once

#include <QColor>
#include <QIcon>

namespace qd::theme {

constexpr QColor accent(0x3b, 0x72, 0xf0);
constexpr QColor muted(0x9a, 0xa3, 0xb5);
constexpr QColor information(0x8a, 0xb4, 0xff);
constexpr QColor warning(0xf5, 0xb3, 0x41);
constexpr QColor error(0xff, 0x7b, 0x72);

/// Sets the application's style, palette and icon.
void apply();

/// A Material Design icon in one colour, sharp at any pixel ratio.
QIcon icon(const QString& name, const QColor& colour = muted);

} // namespace qd::theme
