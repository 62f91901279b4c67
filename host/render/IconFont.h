#pragma once

#include <QFont>
#include <QString>

namespace qd {

/// Material Design Icons, embedded at build time.
QFont iconFont(int pixelSize);

/// The character that draws a named icon in that font. A name from a later version or another set gets its
/// synonym, or the icon that it is a variant of. Empty if there is neither.
QString iconGlyph(const QString& name);

QStringList iconNames();
/// By an icon's name, the other names that it goes by.
QMultiHash<QString, QString> iconSynonyms();
/// A few names that someone who wrote this one may have meant.
QStringList iconsLike(const QString& name);

} // namespace qd
