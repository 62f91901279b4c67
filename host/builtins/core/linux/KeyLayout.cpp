#include "host/builtins/core/linux/KeyLayout.h"

#include <memory>

namespace qd {
namespace {

/// A character can have an old keysym and a Unicode one. Keypad keys stay apart: programs treat them
/// differently.
xkb_keysym_t usualKeysym(xkb_keysym_t keysym)
{
    const bool isFunctionKey = keysym >= XKB_KEY_BackSpace && keysym <= XKB_KEY_Delete;
    const char32_t character = isFunctionKey ? 0 : xkb_keysym_to_utf32(keysym);
    return character == 0 ? keysym : xkb_utf32_to_keysym(character);
}

} // namespace

KeyLayout::KeyLayout(xkb_keymap* keymap, xkb_layout_index_t layout, xkb_mod_mask_t lockedModifiers)
{
    addLevel(keymap, layout, lockedModifiers, {});
    const Keys shift = keysFor(XKB_KEY_Shift_L);
    const Keys altGr = keysFor(XKB_KEY_ISO_Level3_Shift);
    for (const Keys& held : {shift, altGr, altGr + shift})
        addLevel(keymap, layout, lockedModifiers, held);
}

void KeyLayout::addLevel(xkb_keymap* keymap, xkb_layout_index_t layout, xkb_mod_mask_t lockedModifiers,
                         const Keys& held)
{
    const std::unique_ptr<xkb_state, void (*)(xkb_state*)> state(xkb_state_new(keymap), xkb_state_unref);
    xkb_state_update_mask(state.get(), 0, 0, lockedModifiers, 0, 0, layout);
    for (const xkb_keycode_t key : held)
        xkb_state_update_key(state.get(), key, XKB_KEY_DOWN);
    for (xkb_keycode_t key = xkb_keymap_min_keycode(keymap); key <= xkb_keymap_max_keycode(keymap); ++key) {
        const xkb_keysym_t keysym = usualKeysym(xkb_state_key_get_one_sym(state.get(), key));
        // Few programs know the keys past the main block, such as the keypad's brackets or a separate euro
        // key.
        constexpr xkb_keycode_t lastCommonKey = 135;
        const bool isOnAnOddKey =
            m_keys.contains(keysym) && m_keys[keysym].last() > lastCommonKey && key <= lastCommonKey;
        if (keysym != XKB_KEY_NoSymbol && (!m_keys.contains(keysym) || isOnAnOddKey))
            m_keys.insert(keysym, held + Keys{key});
    }
}

KeyLayout::Keys KeyLayout::keysFor(xkb_keysym_t keysym) const
{
    return m_keys.value(usualKeysym(keysym));
}

KeyLayout::Keys physicalKeyFor(xkb_keymap* keymap, xkb_keysym_t keysym)
{
    QString name;
    if (keysym >= XKB_KEY_F1 && keysym <= XKB_KEY_F24)
        name = QString::asprintf("FK%02u", keysym - XKB_KEY_F1 + 1);
    for (const auto& [row, letters] :
         {std::pair("AD", u"qwertyuiop"), {"AC", u"asdfghjkl"}, {"AB", u"zxcvbnm"}}) {
        if (const qsizetype column = keysym < 0x80 ? QStringView(letters).indexOf(QChar(keysym)) : -1;
            column >= 0)
            name = row + QString::number(column + 1).rightJustified(2, '0');
    }
    const xkb_keycode_t key = xkb_keymap_key_by_name(keymap, name.toLatin1().constData());
    return name.isEmpty() || key == XKB_KEYCODE_INVALID ? KeyLayout::Keys() : KeyLayout::Keys{key};
}

} // namespace qd
