#include "host/devices/browser/BrowserSession.h"

#include <QPointer>

namespace qd {

BrowserSession::BrowserSession(const QString& deviceId, const Services& services)
    : m_deviceId(deviceId)
    , m_services(services)
    , m_surface(services.devices.surfaceOf(deviceId))
    , m_feed(m_surface, services.pictures, services.lock, std::bind_front(&BrowserSession::updated, this))
    , m_lastHeard(services.clock.now())
{
    services.devices.setOnline(deviceId, true);
    services.lock.keepCurrent();
    connect(&services.lock, &LockWatch::changed, this, [this] {
        if (m_services.lock.barsPresses())
            m_surface.releaseAll();
    });
    watchSilence();
}

BrowserSession::~BrowserSession()
{
    m_surface.disconnect(&m_feed);
    m_services.devices.setOnline(m_deviceId, false);
}

void BrowserSession::receive(const QByteArray& message)
{
    constexpr int maxWaitingTouches = 1000;
    if (m_hasFailed)
        return;
    m_lastHeard = m_services.clock.now();
    if (message.size() > maxMessageBytes || m_waitingTouches > maxWaitingTouches ||
        !readJsonText<void>(message, 2, std::bind_front(&BrowserSession::take, this)))
        giveUp();
}

void BrowserSession::take(const Field& message)
{
    const QString type = message["type"].text();
    if (type == "ping") {
        m_services.lock.keepCurrent();
        return emit pinged();
    }
    if (type == "drawn")
        return m_feed.noteDrawn();
    if (type == "size") {
        return m_feed.resize({message["width"].smallInteger(1, maxScreenSide),
                              message["height"].smallInteger(1, maxScreenSide)});
    }
    if (type == "turn")
        return inOrder([this, pageId = message["page"].text()] { m_surface.turnTo(pageId); });

    const QString id = message["key"].text();
    if (type == "up" || type == "cancel") {
        inOrder([this, id, isPress = type == "up"] {
            isPress ? m_surface.up(id) : m_surface.cancel(id);
            m_feed.letGo(id);
        });
    } else if (type == "down") {
        inOrder([this, id] {
            if (touchable(id))
                m_surface.down(id);
        });
    } else if (type == "slide") {
        inOrder([this, id, share = QPointF(message["x"].number(), message["y"].number())] {
            if (const KeyView* key = touchable(id); key && key->face.slider)
                m_surface.slide(id, m_feed.drag(*key, share));
        });
    } else if (type == "set") {
        inOrder([this, id, value = message["value"].number()] {
            if (touchable(id))
                m_surface.slide(id, value);
        });
    } else {
        message["type"].reject({});
    }
}

void BrowserSession::inOrder(std::function<void()> action)
{
    ++m_waitingTouches;
    m_services.lock.whenKnown([self = QPointer(this), action = std::move(action)] {
        if (!self)
            return;
        --self->m_waitingTouches;
        action();
    });
}

const KeyView* BrowserSession::touchable(const QString& widgetId) const
{
    return m_services.lock.barsPresses() ? nullptr : m_surface.key(widgetId);
}

void BrowserSession::watchSilence()
{
    const auto left = std::chrono::ceil<Duration>(m_lastHeard + longestSilence - m_services.clock.now());
    if (left <= 0ms)
        return giveUp();
    m_silence = m_services.clock.after(left, [this] { watchSilence(); });
}

void BrowserSession::giveUp()
{
    m_hasFailed = true;
    m_silence.cancel();
    emit failed();
}

} // namespace qd
