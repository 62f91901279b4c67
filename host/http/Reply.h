#pragma once

#include "host/http/Response.h"

#include <QPointer>

class QWebSocketServer;

namespace qd {

class HttpConnection;

/// The right to answer one request, now or later. Safe to use after the caller has gone.
class Reply {
public:
    void send(const Response& response) const;

    /// Hands the connection to `server`, which answers the upgrade itself.
    void upgrade(QWebSocketServer& server) const;

    /// Runs `action` if the caller leaves before the answer.
    void onAbandoned(std::function<void()> action) const;

private:
    friend class HttpConnection;
    Reply(HttpConnection& connection, quint64 requestNumber);

    HttpConnection* waitingConnection() const;

    QPointer<QObject> m_connection;
    quint64 m_requestNumber;
};

} // namespace qd
