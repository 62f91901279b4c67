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
