#include "host/devices/browser/Lines.h"

#include "host/base/Crypto.h"

#include <QWebSocket>

namespace qd {

SocketLine::SocketLine(const QString& deviceId, const BrowserSession::Services& services, QWebSocket& socket)
    : Line(deviceId, services)
    , m_socket(socket)
{
    socket.setMaxAllowedIncomingFrameSize(BrowserSession::maxMessageBytes);
    socket.setMaxAllowedIncomingMessageSize(BrowserSession::maxMessageBytes);
    const auto send = [&socket](const QByteArray& bytes) {
        for (qsizetype from = 0; from <= bytes.size(); from += partBytes)
            socket.sendBinaryMessage(bytes.mid(from, partBytes));
        socket.flush();
    };
    QObject::connect(&socket, &QWebSocket::textMessageReceived, &session,
                     [this](const QString& text) { session.receive(text.toUtf8()); });
    QObject::connect(&socket, &QWebSocket::disconnected, &session, &BrowserSession::failed);
    QObject::connect(&session, &BrowserSession::updated, &socket, send);
    QObject::connect(&session, &BrowserSession::pinged, &socket, [send] { send({}); });
}

SocketLine::~SocketLine()
{
    m_socket.disconnect(&session);
    m_socket.close(
        static_cast<QWebSocketProtocol::CloseCode>(closeCodes.at(static_cast<std::size_t>(ending))));
    m_socket.deleteLater();
}

RequestLine::RequestLine(const QString& deviceId, const BrowserSession::Services& services)
    : Line(deviceId, services)
    , id(newSecret())
{
    QObject::connect(&session, &BrowserSession::updated, &session, [this](const QByteArray& update) {
        m_update = update;
        deliver();
    });
    // Safari gives a request up after a minute without an answer.
    QObject::connect(&session, &BrowserSession::pinged, &session, [this] {
        constexpr int pingsToWait = 20;
        if (m_waiting && ++m_pingsWhileWaiting >= pingsToWait)
            std::exchange(m_waiting, std::nullopt)->send({200});
    });
}

RequestLine::~RequestLine()
{
    constexpr std::array statuses{404, 409, 401};
    if (m_waiting)
        m_waiting->send({statuses.at(static_cast<std::size_t>(ending))});
}

void RequestLine::awaitUpdate(const Reply& reply)
{
    if (const auto earlier = std::exchange(m_waiting, reply))
        earlier->send({409});
    m_pingsWhileWaiting = 0;
    reply.onAbandoned([this] { emit session.failed(); });
    deliver();
}

void RequestLine::deliver()
{
    if (m_waiting && !m_update.isEmpty()) {
        std::exchange(m_waiting, std::nullopt)
            ->send({200, std::exchange(m_update, {}).toStdString(), {}, "application/octet-stream"});
    }
}

} // namespace qd
