#pragma once

#include "host/http/Router.h"

#include <QList>

namespace qd {
class Clock;
}

namespace qd::fuzz {

struct Answer {
    int status = 0;
    QByteArray body;
};

/// Has QHttpServer take the router's requests. Nothing ever connects to its listener.
void attach(Router& router, Clock& clock);

/// A real `HttpConnection` from this computer, on a socket in memory.
class Wire {
public:
    Wire(Router& router, Clock& clock);
    ~Wire();
    Q_DISABLE_COPY_MOVE(Wire)

    /// The connection has read all that it can of these once this returns.
    void send(const QByteArray& bytes);
    /// Whatever the connection has written, leaving out any `100 Continue`.
    QByteArray received() const;
    /// The same, for one request that was not a HEAD.
    Answer answer() const;

private:
    class Socket;

    Socket* m_socket; ///< The connection owns it.
    std::unique_ptr<QObject> m_connection;
};

} // namespace qd::fuzz
