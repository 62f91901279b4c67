#pragma once

#include "host/devices/Devices.h"
#include "host/devices/browser/ScreenFeed.h"

namespace qd {

/// One browser's stay, whatever carries its messages: touches come in, and updates of its screen go out.
class BrowserSession : public QObject {
    Q_OBJECT

public:
    /// The page says every second that it is there. A network that drops says nothing.
    static constexpr Duration longestSilence = 4s;
    static constexpr qsizetype maxMessageBytes = 4096;
    static constexpr int maxScreenSide = 4096;

    struct Services {
        Devices& devices;
        KeyPictures& pictures;
        LockWatch& lock;
        Clock& clock;
    };

    BrowserSession(const QString& deviceId, const Services& services);
    ~BrowserSession() override;
    Q_DISABLE_COPY_MOVE(BrowserSession)

    void receive(const QByteArray& message);

signals:
    void updated(const QByteArray& update);
    void pinged();
    /// It has fallen silent or made no sense, and takes nothing more.
    void failed();

private:
    void take(const Field& message);
    /// Runs `action` in its turn, once it is known whether the desktop is locked.
    void inOrder(std::function<void()> action);
    /// Null unless the key is on this page, and may be pressed.
    const KeyView* touchable(const QString& widgetId) const;
    void watchSilence();
    void giveUp();

    QString m_deviceId;
    Services m_services;
    Surface& m_surface;
    ScreenFeed m_feed;
    Instant m_lastHeard;
    Timer m_silence;
    int m_waitingTouches = 0;
    bool m_hasFailed = false;
};

} // namespace qd
