#pragma once

#include "host/builtins/core/Keyboard.h"

namespace qd {

/// Whether devices may press keys: not while the desktop is locked, unless the user allows it.
class LockWatch : public QObject {
    Q_OBJECT

public:
    /// Asking the desktop takes longer than a press should, so its answer counts for this long.
    static constexpr Duration answerLifetime = 1500ms;

    LockWatch(DesktopSession& desktop, Database& database, const Clock& clock);

    Result<> load();
    bool allowsPressesWhileLocked() const { return m_allowsPresses; }
    void allowPressesWhileLocked(bool isAllowed, const Callback<>& done);

    /// As last heard.
    bool barsPresses() const { return m_isLocked && !m_allowsPresses; }
    /// Runs `action` once `barsPresses` can be believed, which is usually at once. Actions keep their order.
    void whenKnown(std::function<void()> action);
    /// For a device that says every second that it is there, so that its presses never wait.
    void keepCurrent();

signals:
    void changed();

private:
    void ask();

    std::unique_ptr<ScreenLock> m_lock;
    Database& m_database;
    const Clock& m_clock;
    bool m_allowsPresses = false;
    bool m_isLocked = false;
    bool m_isAsking = false;
    Instant m_askedAt;
    Instant m_knownUntil;
    std::vector<std::function<void()>> m_waiting;
};

} // namespace qd
