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
    const auto send = [&socket](const QByteArray& message) {
        socket.sendBinaryMessage(message);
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
    m_socket.close(isReplaced ? static_cast<QWebSocketProtocol::CloseCode>(replacedCode)
                              : QWebSocketProtocol::CloseCodeGoingAway);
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
}

RequestLine::~RequestLine()
{
    if (m_waiting)
        m_waiting->send({isReplaced ? 409 : 404});
}

void RequestLine::awaitUpdate(const Reply& reply)
{
    if (const auto earlier = std::exchange(m_waiting, reply))
        earlier->send({409});
    deliver();
}

void RequestLine::deliver()
{
    if (m_waiting && !m_update.isEmpty())
        std::exchange(m_waiting, std::nullopt)
            ->send({200, std::exchange(m_update, {}).toStdString(), {}, "application/octet-stream"});
}

} // namespace qd
