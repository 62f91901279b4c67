#include "host/http/Listener.h"

#include "host/http/HttpConnection.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace qd {

Listener::Listener(ListenerKind kind, Router& router, Clock& clock)
    : m_kind(kind)
    , m_router(router)
    , m_clock(clock)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(maxConnections);
    // Qt stops accepting for good after an error, even a passing lack of file descriptors.
    connect(this, &QTcpServer::acceptError, this,
            [this] { m_resume = m_clock.after(1s, [this] { resumeAccepting(); }); });
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto socket = m_tls ? std::make_unique<QSslSocket>() : std::make_unique<QTcpSocket>();
    if (!socket->setSocketDescriptor(descriptor) || !makeRoom())
        return;
    if (auto* secure = qobject_cast<QSslSocket*>(socket.get())) {
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }
    auto* connection = new HttpConnection(socket.release(), m_kind, m_router, m_clock, this);
    m_connections.insert(connection);
    connect(connection, &HttpConnection::finished, this,
            [this, connection] { m_connections.remove(connection); });
    connect(connection, &HttpConnection::holdsMoreBody, this,
            [this, connection] { shedLargestBodies(connection->area()); });
    connect(connection, &HttpConnection::holdsAnswer, this,
            [this, connection] { dropOldestAnswers(connection); });
}

void Listener::shedLargestBodies(const Area* area)
{
    qint64 held = 0;
    std::vector<HttpConnection*> arriving;
    for (HttpConnection* each : std::as_const(m_connections)) {
        if (each->area() != area || each->heldBodyBytes() == 0)
            continue;
        held += each->heldBodyBytes();
        if (each->isReadingBody())
            arriving.push_back(each);
    }
    std::ranges::sort(arriving, std::greater(), &HttpConnection::heldBodyBytes);
    for (auto largest = arriving.begin(); largest != arriving.end() && held > maxHeldBodyBytes; ++largest) {
        held -= (*largest)->heldBodyBytes();
        (*largest)->shedBody();
    }
}

void Listener::dropOldestAnswers(const HttpConnection* newest)
{
    std::vector<HttpConnection*> unread;
    std::ranges::copy_if(
        std::as_const(m_connections), std::back_inserter(unread),
        [&](const HttpConnection* each) { return each != newest && each->heldAnswerBytes() > 0; });
    std::ranges::sort(unread, std::greater(), &HttpConnection::lastProgress);
    for (qint64 held = 0; HttpConnection * each : unread) {
        held += each->heldAnswerBytes();
        if (held > maxHeldAnswerBytes)
            each->drop();
    }
}

bool Listener::makeRoom()
{
    if (m_connections.size() < maxConnections)
        return true;
    // A connection that waits for our answer is not the one stalling.
    HttpConnection* longestStalled =
        *std::ranges::min_element(m_connections, {}, [](const HttpConnection* each) {
            return std::pair(each->isAwaitingAnswer(), each->lastProgress());
        });
    if (longestStalled->isAwaitingAnswer())
        return false;
    longestStalled->drop();
    return true;
}

} // namespace qd
