#pragma once

#include "host/base/Clock.h"
#include "host/http/Request.h"

#include <QSet>
#include <QSslConfiguration>
#include <QTcpServer>

namespace qd {

class HttpConnection;
class Router;
struct Area;

/// One listening port, with caps on its connections and on the memory that they hold.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    static constexpr qsizetype maxConnections = 256;
    /// For each area, so that a caller without a credential takes nothing from one that has.
    static constexpr qint64 maxHeldBodyBytes = 20 * 1024 * 1024;
    /// Besides the newest answer.
    static constexpr qint64 maxHeldAnswerBytes = 128 * 1024 * 1024;

    Listener(ListenerKind kind, Router& router, Clock& clock);

    using QTcpServer::addPendingConnection;

    void requireTls(const QSslConfiguration& tls) { m_tls = tls; }

private:
    void incomingConnection(qintptr descriptor) override;
    bool makeRoom();
    void shedLargestBodies(const Area* area);
    void dropOldestAnswers(const HttpConnection* newest);

    ListenerKind m_kind;
    Router& m_router;
    Clock& m_clock;
    std::optional<QSslConfiguration> m_tls;
    QSet<HttpConnection*> m_connections;
    Timer m_resume;
};

} // namespace qd
