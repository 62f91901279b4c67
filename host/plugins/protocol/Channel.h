#pragma once

#include "host/base/Clock.h"
#include "host/plugins/protocol/Envelope.h"
#include "host/plugins/protocol/Errors.h"

#include <QObject>

#include <deque>

class QWebSocket;

namespace qd::protocol {

enum class Direction { FromPlugin, ToPlugin };

/// A plugin's WebSocket, as envelopes: keep-alive, back-pressure and closing.
///
/// Messages are handled as they arrive, so a burst alone never overflows. They queue only while the
/// plugin is not reading our answers.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Qt's own cap, past which it closes with 1009. Between the protocol's limit and this, we answer.
    static constexpr qint64 maxFrameBytes = 1024 * 1024;

    Channel(QWebSocket* socket, Clock& clock);

    bool isOpen() const { return m_isOpen; }
    void startKeepAlive();

    /// False, with nothing sent, if the message is over the limit: the SDK would lose the next one too.
    bool send(Envelope envelope);
    void sendProtocolError(std::string_view code, const QString& message, const QString& correlationId = {});
    void close(CloseCode code);

signals:
    void received(const qd::Result<qd::protocol::Envelope>& message);
    void traffic(qd::protocol::Direction direction, const QByteArray& message);
    /// Nothing more is sent or received.
    void closed();
    /// The socket is gone, and the channel can be deleted.
    void finished();

private:
    void accept(const QByteArray& message);
    void drainQueue();
    void onBytesWritten();
    void schedulePing();
    void watchSilence();
    void abort();
    void markClosed();

    QWebSocket* m_socket;
    Clock& m_clock;
    bool m_isOpen = true;
    std::optional<CloseCode> m_closeWhenWritten;

    std::deque<QByteArray> m_queue;
    bool m_hasAskedForPause = false;

    Instant m_lastHeard;
    Timer m_ping;
    Timer m_giveUp;
};

} // namespace qd::protocol
