#include "host/builtins/core/linux/Keysyms.h"

#include <QHash>

namespace qd {

xkb_keysym_t keysymOf(const Stroke& stroke)
{
    if (const auto* character = std::get_if<char32_t>(&stroke.key))
        return xkb_utf32_to_keysym(*character);
    static const QHash<Qt::Key, xkb_keysym_t> named{
        {Qt::Key_Return, XKB_KEY_Return},
        {Qt::Key_Escape, XKB_KEY_Escape},
        {Qt::Key_Tab, XKB_KEY_Tab},
        {Qt::Key_Backspace, XKB_KEY_BackSpace},
        {Qt::Key_Delete, XKB_KEY_Delete},
        {Qt::Key_Insert, XKB_KEY_Insert},
        {Qt::Key_Home, XKB_KEY_Home},
        {Qt::Key_End, XKB_KEY_End},
        {Qt::Key_PageUp, XKB_KEY_Page_Up},
        {Qt::Key_PageDown, XKB_KEY_Page_Down},
        {Qt::Key_Up, XKB_KEY_Up},
        {Qt::Key_Down, XKB_KEY_Down},
        {Qt::Key_Left, XKB_KEY_Left},
        {Qt::Key_Right, XKB_KEY_Right},
        {Qt::Key_MediaTogglePlayPause, XKB_KEY_XF86AudioPlay},
        {Qt::Key_MediaNext, XKB_KEY_XF86AudioNext},
        {Qt::Key_MediaPrevious, XKB_KEY_XF86AudioPrev},
        {Qt::Key_MediaStop, XKB_KEY_XF86AudioStop},
        {Qt::Key_VolumeUp, XKB_KEY_XF86AudioRaiseVolume},
        {Qt::Key_VolumeDown, XKB_KEY_XF86AudioLowerVolume},
        {Qt::Key_VolumeMute, XKB_KEY_XF86AudioMute},
    };
    const Qt::Key key = std::get<Qt::Key>(stroke.key);
    return named.value(key, XKB_KEY_F1 + (key - Qt::Key_F1));
}

QString nameOf(const Stroke& stroke)
{
    if (const auto* character = std::get_if<char32_t>(&stroke.key))
        return QString::fromUcs4(character, 1);
    std::array<char, 64> name{};
    xkb_keysym_get_name(keysymOf(stroke), name.data(), name.size());
    return name.data();
}

QList<xkb_keysym_t> keysymsOf(Qt::KeyboardModifiers modifiers)
{
    constexpr std::array keys{
        std::pair(Qt::ControlModifier, XKB_KEY_Control_L), std::pair(Qt::MetaModifier, XKB_KEY_Super_L),
        std::pair(Qt::AltModifier, XKB_KEY_Alt_L), std::pair(Qt::ShiftModifier, XKB_KEY_Shift_L)};
    QList<xkb_keysym_t> keysyms;
    for (const auto& [modifier, keysym] : keys) {
        if (modifiers.testFlag(modifier))
            keysyms << keysym;
    }
    return keysyms;
}

} // namespace qd
