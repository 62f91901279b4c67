#include "host/http/HttpConnection.h"

#include "host/base/Log.h"

#include <QScopedValueRollback>
#include <QSslSocket>
#include <QWebSocketServer>

namespace qd {
namespace {

constexpr qint64 socketBufferBytes = 64 * 1024;
constexpr qint64 smallBodyBytes = 16 * 1024;
constexpr qint64 maxUnreadWebSocketBytes = 16 * 1024 * 1024;

/// With TLS, `bytesToWrite` has only what is yet to be encrypted.
qint64 unsentBytesOf(const QTcpSocket* socket)
{
    const auto* secure = qobject_cast<const QSslSocket*>(socket);
    return socket->bytesToWrite() + (secure ? secure->encryptedBytesToWrite() : 0);
}

/// Just past the blank line, or -1. Bare line feeds end a head too, so that they are refused at once.
qsizetype endOfHead(QByteArrayView bytes)
{
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n', end + 1)) {
        const QByteArrayView head = bytes.first(end + 1);
        if (head.endsWith("\n\r\n") || head.endsWith("\n\n"))
            return head.size();
    }
    return -1;
}

} // namespace

HttpConnection::HttpConnection(QTcpSocket* socket, ListenerKind listener, Router& router, Clock& clock,
                               QObject* parent)
    : QObject(parent)
    , m_socket(socket)
    , m_router(router)
    , m_clock(clock)
    , m_peer{listener,
             listener != ListenerKind::Devices && socket->peerAddress().isLoopback(),
             socket->peerAddress(),
             socket->peerPort(),
             socket->localAddress(),
             socket->localPort()}
    , m_lastProgress(clock.now())
{
    socket->setParent(this);
    socket->setReadBufferSize(socketBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); // Nagle would stall answers by 40 ms.
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::pump);
    connect(socket, &QTcpSocket::bytesWritten, this, &HttpConnection::pump);
    if (const auto* secure = qobject_cast<QSslSocket*>(socket))
        connect(secure, &QSslSocket::encryptedBytesWritten, this, &HttpConnection::pump);
    connect(socket, &QTcpSocket::disconnected, this, &HttpConnection::finish);
    awaitRestOfRequest();
}

void HttpConnection::pump()
{
    if (m_isPumping)
        return;
    const QScopedValueRollback pumping(m_isPumping, true);
    bool hasProgressed = true;
    while (hasProgressed) {
        hasProgressed =
            (m_state == State::ReadingHead && readHead()) || (m_state == State::ReadingBody && readBody());
    }
    if (m_state == State::Closing)
        m_socket->skip(m_socket->bytesAvailable());
}

bool HttpConnection::readHead()
{
    // A caller that does not read its answers gets no more of them.
    if (m_socket->bytesAvailable() == 0 || unsentBytesOf(m_socket) > socketBufferBytes)
        return false;

    QByteArray head = m_socket->peek(std::min<qint64>(m_socket->bytesAvailable(), Request::maxHeadBytes));
    if (head.startsWith("\r\n")) { // Some clients send one after a body.
        m_socket->skip(2);
        return true;
    }
    m_request = {}; // Or else a refusal that follows a HEAD would lose its body.
    m_area = &m_router.areaFor(Request::guessPath({head.constData(), static_cast<std::size_t>(head.size())}),
                               m_peer.listener);
    m_unconsumedHeadBytes = endOfHead(head);
    if (m_unconsumedHeadBytes < 0) {
        if (head.size() == Request::maxHeadBytes) {
            refuse({431, QString("A request head may have %1 bytes.").arg(Request::maxHeadBytes)});
        } else {
            awaitRestOfRequest();
        }
        return false;
    }

    head.truncate(m_unconsumedHeadBytes);
    auto request = Request::parse(std::move(head));
    if (!request) {
        refuse(request.error());
        return false;
    }
    m_request = std::move(*request);
    m_request.peer = m_peer;
    if (const auto refusal = m_area->gate(m_request)) {
        refuse(*refusal);
        return false;
    }
    m_bodyReader.emplace(m_request, m_area->maxBodyBytes);
    m_state = State::ReadingBody;
    return true;
}

bool HttpConnection::readBody()
{
    // Without a body the head stays unread until the answer, as an upgrade needs it to.
    const bool isFirstRead = m_unconsumedHeadBytes > 0;
    if (m_request.isChunked() || m_request.contentLength() > 0)
        consumeHead();
    const auto isComplete = m_bodyReader->readFrom(*m_socket, m_request.body);
    if (!isComplete) {
        refuse(isComplete.error());
        return false;
    }
    if (m_request.body.size() > smallBodyBytes) {
        m_heldBodyBytes = m_request.body.size();
        emit holdsMoreBody();
        if (!isReadingBody())
            return false;
    }
    if (!*isComplete) {
        if (isFirstRead && m_request.lists("expect", "100-continue"))
            m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
        awaitRestOfRequest();
        return false;
    }
    m_deadline.cancel();
    m_state = State::AwaitingAnswer;
    m_router.dispatch(m_request, *m_area, Reply(*this, ++m_requestNumber));
    m_request.body.clear();
    return true;
}

void HttpConnection::shedBody()
{
    refuse(m_area->describeError(503, "Too many large requests have come at once. Send this one again.")
               .with("Retry-After", "1"));
}

qint64 HttpConnection::heldAnswerBytes() const
{
    return unsentBytesOf(m_socket) > 0 ? m_answerBytes : 0;
}

void HttpConnection::awaitRestOfRequest()
{
    if (m_deadline.isPending())
        return;
    m_deadline = m_clock.after(requestDeadline, [this] {
        if (!m_area) { // Nothing was ever asked, so there is nothing to answer.
            drop();
        } else {
            refuse({408, QString("A request must arrive within %1 s.").arg(requestDeadline / 1s)});
        }
    });
}

void HttpConnection::consumeHead()
{
    if (m_unconsumedHeadBytes > 0)
        m_socket->skip(std::exchange(m_unconsumedHeadBytes, 0));
}

void HttpConnection::answer(const Response& response)
{
    qCDebug(logHttp) << "Answered" << response.status << "under" << QByteArrayView(m_area->path);
    const bool keepAlive = m_request.keepsAlive();
    m_state = keepAlive ? State::ReadingHead : State::Closing;
    m_onAbandoned = nullptr;
    m_lastProgress = m_clock.now();
    m_heldBodyBytes = 0;
    m_answerBytes = std::max<qint64>(heldAnswerBytes(), std::ssize(response.body));
    consumeHead();
    {
        // The next request must not start inside the code that answered this one.
        const QScopedValueRollback pumping(m_isPumping, true);
        m_socket->write(response.toWire(m_request.method() != "HEAD", keepAlive));
        m_socket->flush();
    }
    if (heldAnswerBytes() > socketBufferBytes)
        emit holdsAnswer();
    if (!keepAlive) {
        m_socket->disconnectFromHost();
    } else if (!m_isPumping && m_socket->bytesAvailable() > 0) {
        QMetaObject::invokeMethod(this, &HttpConnection::pump, Qt::QueuedConnection);
    }
}

void HttpConnection::refuse(const Response& response)
{
    qCDebug(logHttp) << "Refused with" << response.status << "under" << QByteArrayView(m_area->path);
    m_state = State::Closing;
    // Closing on unread input sends a reset, which can destroy the answer. So input is discarded a while.
    m_deadline = m_clock.after(lingerAfterRefusal, [this] { drop(); });
    m_socket->write(response.toWire(m_request.method() != "HEAD", false));
    m_request = {};
    m_heldBodyBytes = 0;
}

void HttpConnection::refuse(const BadRequest& problem)
{
    refuse(m_area->describeError(problem.status, problem.reason));
}

void HttpConnection::handOver(QWebSocketServer& server)
{
    m_onAbandoned = nullptr;
    finish();
    m_socket->setParent(&server);
    m_socket->setReadBufferSize(0);
    // Qt answers WebSocket pings by itself, and would queue answers for ever to a peer that never reads.
    connect(m_socket, &QTcpSocket::readyRead, m_socket, [socket = m_socket] {
        if (unsentBytesOf(socket) > maxUnreadWebSocketBytes)
            QMetaObject::invokeMethod(socket, &QTcpSocket::abort, Qt::QueuedConnection);
    });
    server.handleConnection(m_socket);
}

void HttpConnection::drop()
{
    finish();
    m_socket->abort();
}

void HttpConnection::finish()
{
    if (std::exchange(m_state, State::Finished) == State::Finished)
        return;
    m_socket->disconnect(this);
    m_deadline.cancel();
    deleteLater();
    emit finished();
    if (const auto action = std::exchange(m_onAbandoned, nullptr))
        action();
}

} // namespace qd
