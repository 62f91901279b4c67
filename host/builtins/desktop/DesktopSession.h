#pragma once

#include "host/builtins/desktop/Bus.h"

namespace qd {

/// The user's desktop, as far as the built-ins share it.
struct DesktopSession {
    /// `userEnvironment` is from before we adjusted ours.
    explicit DesktopSession(const QProcessEnvironment& userEnvironment)
        : environment(userEnvironment)
        , sessionBus(QDBusConnection::SessionBus, userEnvironment)
        , systemBus(QDBusConnection::SystemBus, userEnvironment)
    {
    }

    QProcessEnvironment environment;
    Bus sessionBus;
    Bus systemBus;
};

} // namespace qd
