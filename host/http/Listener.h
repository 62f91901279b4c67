#pragma once

#include "host/base/Clock.h"
#include "host/http/Request.h"

#include <QSet>
#include <QSslConfiguration>
#include <QTcpServer>

namespace qd {

class HttpConnection;
class Router;

/// One listening port, with a cap on its connections.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    static constexpr qsizetype maxConnections = 256;

    Listener(ListenerKind kind, Router& router, Clock& clock);

    using QTcpServer::addPendingConnection;

    void requireTls(const QSslConfiguration& tls) { m_tls = tls; }

private:
    void incomingConnection(qintptr descriptor) override;
    bool makeRoom();

    ListenerKind m_kind;
    Router& m_router;
    Clock& m_clock;
    std::optional<QSslConfiguration> m_tls;
    QSet<HttpConnection*> m_connections;
};

} // namespace qd
