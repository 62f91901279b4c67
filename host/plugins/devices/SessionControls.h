#pragma once

#include "host/devices/LockWatch.h"
#include "host/plugins/devices/SessionFeed.h"

namespace qd {

/// One `devices/interaction`.
struct Interaction {
    enum class Kind { Press, Release, ShortPress, LongPress, Turn, Level, Unsupported };

    Kind kind = Kind::Unsupported;
    bool isOfDial = false;
    QString widgetId;
    int controlIndex = -1;
    double value = 0;
    int surfaceRevision = 0; ///< 0 if it names none.
};

/// Runs inside `readJson`.
Interaction readInteraction(const Field& arguments);
/// The result's data, for a refusal with one of the protocol's reasons.
Json refusedInteraction(const char* reasonCode);

/// Turns what is done to a plugin's device into the downs, ups and slides of its surface.
class SessionControls : public QObject {
public:
    /// A whole press this soon after the release of the same key is that touch, told a second time.
    static constexpr Duration echo = 100ms;
    /// A dial counts on from its own last value for this long, since a slider's variable lags behind.
    static constexpr Duration turnMemory = 1s;

    SessionControls(const PluginServices& services, Surface& surface, SessionFeed& feed);

    void take(const Interaction& interaction, const Callback<Json>& done);

private:
    struct Aim {
        KeyView key;
        int nudge = 0;
    };
    struct Held {
        Interaction press;
        QString widgetId; ///< Empty for a key that is not the surface's to press.
    };
    struct Moved {
        double value = 0;
        Instant at;
    };

    Json perform(const Interaction& interaction);
    std::optional<Aim> aimOf(const Interaction& interaction) const;
    /// False for a key that is the surface's to press.
    bool pressOwn(const Aim& aim, bool isOfDial);
    void pressWhole(const QString& widgetId, bool isLong);
    QStringList controlsReleasedBy(const Interaction& release) const;
    double valueOf(const KeyView& slider) const;
    void move(const KeyView& slider, double value);
    void watchLock();

    const PluginServices& m_services;
    LockWatch& m_lock;
    Surface& m_surface;
    SessionFeed& m_feed;
    /// The key under each control that is down. The page may have turned by the time that it comes up.
    QHash<QString, Held> m_held;
    QHash<QString, Instant> m_released;
    QHash<QString, Moved> m_moved;
    Timer m_lockCheck;
};

} // namespace qd
