#include "host/builtins/core/linux/X11Display.h"

#include "host/desktop/linux/XcbReply.h"

#include <xcb/xtest.h>
#include <xkbcommon/xkbcommon-x11.h>

// This C header has a member with the name of a C++ keyword.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#define explicit isExplicit
#include <xcb/xkb.h>
#undef explicit

namespace qd {

Result<std::unique_ptr<X11Display>> X11Display::open(const QString& name)
{
    std::unique_ptr<X11Display> display(new X11Display(xcb_connect(name.toLocal8Bit().constData(), nullptr)));
    xcb_connection_t* connection = display->m_connection;
    if (xcb_connection_has_error(connection) != 0) {
        return fail(
            Fault::Unavailable,
            Text::tr("The X display %1 does not let Quarterdeck in. Start Quarterdeck from your desktop "
                     "session, so that it has your DISPLAY and XAUTHORITY.")
                .arg(inQuotes(name)));
    }
    const xcb_query_extension_reply_t* test = xcb_get_extension_data(connection, &xcb_test_id);
    if (!test || test->present == 0 ||
        xkb_x11_setup_xkb_extension(connection, XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                    XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr,
                                    nullptr) == 0) {
        return fail(Fault::Unavailable,
                    Text::tr("The X server does not allow synthetic keystrokes. Start it with its "
                             "XTEST extension enabled."));
    }
    constexpr uint16_t events = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
    constexpr uint16_t everyPartOfTheMap = 0xff;
    xcb_xkb_select_events(connection, XCB_XKB_ID_USE_CORE_KBD, events, 0, events, everyPartOfTheMap,
                          everyPartOfTheMap, nullptr);
    return display;
}

X11Display::~X11Display()
{
    xcb_disconnect(m_connection);
}

Result<X11Display::State> X11Display::sync()
{
    const auto state = owned(xcb_xkb_get_state_reply(
        m_connection, xcb_xkb_get_state(m_connection, XCB_XKB_ID_USE_CORE_KBD), nullptr));
    while (owned(xcb_poll_for_queued_event(m_connection)))
        m_keymap.reset();
    if (state && !m_keymap) {
        const std::unique_ptr<xkb_context, void (*)(xkb_context*)> context(
            xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
        m_keymap.reset(xkb_x11_keymap_new_from_device(context.get(), m_connection, state->deviceID,
                                                      XKB_KEYMAP_COMPILE_NO_FLAGS));
    }
    if (!state || !m_keymap)
        return fail(Fault::Failed, Text::tr("The X server has stopped answering."));
    return State{state->group, static_cast<xkb_mod_mask_t>(state->lockedMods & ~XCB_MOD_MASK_LOCK),
                 (state->lockedMods & XCB_MOD_MASK_LOCK) != 0, (state->baseMods | state->latchedMods) != 0};
}

void X11Display::sendKey(xkb_keycode_t key, bool isDown)
{
    xcb_test_fake_input(m_connection, isDown ? XCB_KEY_PRESS : XCB_KEY_RELEASE, key, XCB_CURRENT_TIME,
                        XCB_NONE, 0, 0, 0);
}

void X11Display::setCapsLock(bool isOn)
{
    xcb_xkb_latch_lock_state(m_connection, XCB_XKB_ID_USE_CORE_KBD, XCB_MOD_MASK_LOCK,
                             isOn ? XCB_MOD_MASK_LOCK : 0, 0, 0, 0, 0, 0);
}

void X11Display::bind(xkb_keycode_t key, xkb_keysym_t keysym)
{
    // On both levels, or X would make a lone capital the shifted half of a pair.
    const std::array<xcb_keysym_t, 2> levels{keysym, keysym};
    xcb_change_keyboard_mapping(m_connection, 1, key, levels.size(), levels.data());
}

} // namespace qd
