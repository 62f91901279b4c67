#pragma once

#include <QFont>
#include <QString>

namespace qd {

/// Material Design Icons, embedded at build time.
QFont iconFont(int pixelSize);

/// The character that draws a named icon in that font; empty for an unknown name.
QString iconGlyph(const QString& name);

/// A few names that someone who wrote this one may have meant.
QStringList iconsLike(const QString& name);

} // namespace qd
