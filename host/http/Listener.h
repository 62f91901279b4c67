#pragma once

#include "host/base/Clock.h"
#include "host/http/Request.h"

#include <QSet>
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

private:
    void incomingConnection(qintptr descriptor) override;
    bool makeRoom();

    ListenerKind m_kind;
    Router& m_router;
    Clock& m_clock;
    QSet<HttpConnection*> m_connections;
};

} // namespace qd
