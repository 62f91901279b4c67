#pragma once

#include "host/builtins/core/linux/Keysyms.h"

#include <QHash>

namespace qd {

/// Which keys give which symbol in one layout of a keymap.
class KeyLayout {
public:
    /// The keys to hold, in order; the last gives the symbol.
    using Keys = QList<xkb_keycode_t>;

    /// `lockedModifiers` are those such as Num Lock that will be on while it is typed with.
    KeyLayout(xkb_keymap* keymap, xkb_layout_index_t layout, xkb_mod_mask_t lockedModifiers);

    /// The fewest keys that give it. Empty if none do.
    Keys keysFor(xkb_keysym_t keysym) const;

private:
    void addLevel(xkb_keymap* keymap, xkb_layout_index_t layout, xkb_mod_mask_t lockedModifiers,
                  const Keys& held);

    QHash<xkb_keysym_t, Keys> m_keys;
};

/// Where a US keyboard has this letter or function key, whatever the keymap makes of it. Empty for anything
/// else.
KeyLayout::Keys physicalKeyFor(xkb_keymap* keymap, xkb_keysym_t keysym);

} // namespace qd
