#pragma once

#include "host/base/Result.h"

#include <QList>

#include <variant>

namespace qd {

/// One key going down and up, inside its modifiers. `Qt::MetaModifier` is the Windows or Command key.
struct Stroke {
    std::variant<char32_t, Qt::Key> key;
    Qt::KeyboardModifiers modifiers;

    /// Whether it is for the whole desktop, as a media key or F13 is, and not for the window in front.
    bool isForNoWindow() const;
    bool operator==(const Stroke&) const = default;
};

/// Such as "ctrl+shift+m".
Result<Stroke> parseHotkey(const QString& keys);
/// The reverse. Empty for a key that no hotkey can have.
QString hotkeyText(QKeyCombination keys);
/// Names the first character that no keyboard can type.
Result<QList<Stroke>> strokesFor(const QString& text);

} // namespace qd
