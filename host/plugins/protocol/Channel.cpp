#include "host/plugins/protocol/Channel.h"

#include "host/base/Crypto.h"
#include "host/plugins/protocol/Limits.h"

#include <QWebSocket>

namespace qd::protocol {
namespace {

constexpr qint64 maxUnreadOutputBytes = maxMessageBytes;

} // namespace

Channel::Channel(QWebSocket* socket, Clock& clock)
    : m_socket(socket)
    , m_clock(clock)
    , m_lastHeard(clock.now())
{
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(maxFrameBytes);
    socket->setMaxAllowedIncomingMessageSize(maxFrameBytes);
    // Room for the largest frame, which Qt waits for whole. It also bounds one plugin's turn on the thread.
    socket->setReadBufferSize(maxFrameBytes + 1024);

    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString& text) { accept(text.toUtf8()); });
    connect(socket, &QWebSocket::binaryMessageReceived, this,
            [this] { accept({}); }); // Unreadable, like an empty one.
    // Queued, since a flush in the middle of handling one message must not start on the next.
    connect(socket, &QWebSocket::bytesWritten, this, [this] {
        if (!m_queue.empty() || m_closeWhenWritten)
            QMetaObject::invokeMethod(this, &Channel::onBytesWritten, Qt::QueuedConnection);
    });
    connect(
        socket, &QWebSocket::disconnected, this,
        [this] {
            markClosed();
            emit finished();
        },
        Qt::QueuedConnection);
}

void Channel::startKeepAlive()
{
    schedulePing();
    watchSilence();
}

bool Channel::send(Envelope envelope)
{
    if (envelope.id.isEmpty())
        envelope.id = newUuid(m_clock.wallTime());
    const QByteArray message = QByteArray::fromStdString(toText(envelope));
    if (message.size() > maxMessageBytes)
        return false;
    if (m_isOpen) {
        m_socket->sendTextMessage(QString::fromUtf8(message));
        m_socket->flush();
        emit traffic(Direction::ToPlugin, message);
    }
    return true;
}

void Channel::sendProtocolError(std::string_view code, const QString& message, const QString& correlationId)
{
    send({.type = "protocol.error", .error = error(code, message), .correlationId = correlationId});
}

void Channel::close(CloseCode code)
{
    if (!m_isOpen)
        return;
    markClosed();
    m_closeWhenWritten = code;
    m_giveUp = m_clock.after(gracefulClose, [this] { abort(); });
    onBytesWritten();
}

void Channel::accept(const QByteArray& message)
{
    if (!m_isOpen)
        return;
    m_lastHeard = m_clock.now();
    emit traffic(Direction::FromPlugin, message);
    m_queue.push_back(message);
    drainQueue();

    if (m_queue.size() > maxInboundQueueDepth) {
        sendProtocolError("QUEUE_OVERFLOW", "The plugin keeps sending without reading.");
        close(CloseCode::QueueOverflow);
    } else if (m_queue.size() >= queueHighWatermark && !std::exchange(m_hasAskedForPause, true)) {
        send({"flow.pause", {{"reason", "The host's answers are not being read."}}});
    }
}

void Channel::drainQueue()
{
    while (!m_queue.empty() && m_socket->bytesToWrite() <= maxUnreadOutputBytes) {
        const QByteArray message = std::move(m_queue.front());
        m_queue.pop_front();
        emit received(readEnvelope(message));
    }
    if (m_queue.size() <= queueLowWatermark && std::exchange(m_hasAskedForPause, false))
        send({"flow.resume", {{"reason", "The host has caught up."}}});
}

void Channel::onBytesWritten()
{
    drainQueue();
    if (m_closeWhenWritten && m_socket->bytesToWrite() == 0) {
        m_socket->close(
            static_cast<QWebSocketProtocol::CloseCode>(*std::exchange(m_closeWhenWritten, std::nullopt)));
    }
}

void Channel::schedulePing()
{
    m_ping = m_clock.after(keepAliveInterval, [this] {
        schedulePing();
        send({"session.ping", Json::object()});
    });
}

void Channel::watchSilence()
{
    const auto left = std::chrono::ceil<Duration>(m_lastHeard + keepAliveTimeout - m_clock.now());
    if (left >= 0ms) {
        m_giveUp = m_clock.after(left + 1ms, [this] { watchSilence(); });
    } else {
        close(CloseCode::Normal);
    }
}

void Channel::abort()
{
    markClosed();
    m_socket->abort();
    emit finished();
}

void Channel::markClosed()
{
    m_queue.clear();
    m_ping.cancel();
    m_giveUp.cancel();
    if (std::exchange(m_isOpen, false))
        emit closed();
}

} // namespace qd::protocol
