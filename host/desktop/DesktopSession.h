#pragma once

#include "host/desktop/Bus.h"

namespace qd {

/// The user's desktop, as far as the host talks to it.
struct DesktopSession {
    /// `userEnvironment` is from before we adjusted ours.
    explicit DesktopSession(const QProcessEnvironment& userEnvironment)
        : environment(userEnvironment)
        , sessionBus(QDBusConnection::SessionBus, userEnvironment)
        , systemBus(QDBusConnection::SystemBus, userEnvironment)
    {
    }

    /// Whether one of Quarterdeck's own windows has the keyboard.
    bool isOwnWindowActive = false;
    QProcessEnvironment environment;
    Bus sessionBus;
    Bus systemBus;
};

} // namespace qd
