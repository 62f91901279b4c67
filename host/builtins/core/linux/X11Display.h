#pragma once

#include "host/base/Clock.h"
#include "host/builtins/core/linux/KeyLayout.h"

#include <memory>

struct xcb_connection_t;

namespace qd {

/// A connection of our own to an X server's keyboard. Every call may block.
class X11Display {
public:
    struct State {
        xkb_layout_index_t layout = 0;
        xkb_mod_mask_t locked = 0;
        bool isCapsLocked = false;
        bool isModifierHeld = false;
    };

    static Result<std::unique_ptr<X11Display>> open(const QString& name);
    ~X11Display();
    Q_DISABLE_COPY_MOVE(X11Display)

    /// Waits until the server has done all that it was sent, and brings `keymap` up to date.
    Result<State> sync();
    xkb_keymap* keymap() const { return m_keymap.get(); }

    void sendKey(xkb_keycode_t key, bool isDown);
    void setCapsLock(bool isOn);
    /// `XKB_KEY_NoSymbol` unbinds the key.
    void bind(xkb_keycode_t key, xkb_keysym_t keysym);

private:
    explicit X11Display(xcb_connection_t* connection) : m_connection(connection) {}

    xcb_connection_t* m_connection;
    std::unique_ptr<xkb_keymap, void (*)(xkb_keymap*)> m_keymap{nullptr, xkb_keymap_unref};
};

} // namespace qd
