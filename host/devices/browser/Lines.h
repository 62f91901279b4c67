#pragma once

#include "host/devices/browser/BrowserSession.h"
#include "host/http/Reply.h"

class QWebSocket;

namespace qd {

/// Carries a session's messages. Destroying it hangs up.
class Line {
public:
    Line(const QString& deviceId, const BrowserSession::Services& services) : session(deviceId, services) {}
    virtual ~Line() = default;
    Q_DISABLE_COPY_MOVE(Line)

    BrowserSession session;
    /// Its device has opened the page a second time. It is told, or the two would take turns for ever.
    bool isReplaced = false;
};

class SocketLine final : public Line {
public:
    static constexpr int replacedCode = 4001;

    /// It takes the socket over.
    SocketLine(const QString& deviceId, const BrowserSession::Services& services, QWebSocket& socket);
    ~SocketLine() override;
    Q_DISABLE_COPY_MOVE(SocketLine)

private:
    QWebSocket& m_socket;
};

/// For Safari, which may refuse a socket to a server whose certificate its user has accepted for the page.
/// One request waits for the next update, and others bring messages.
class RequestLine final : public Line {
public:
    RequestLine(const QString& deviceId, const BrowserSession::Services& services);
    ~RequestLine() override;
    Q_DISABLE_COPY_MOVE(RequestLine)

    void awaitUpdate(const Reply& reply);

    const QByteArray id;

private:
    void deliver();

    std::optional<Reply> m_waiting;
    QByteArray m_update;
};

} // namespace qd
