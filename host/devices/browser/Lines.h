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
    /// The page is told, since it must not just try again if it has been opened a second time, or revoked.
    enum class Ending { Lost, Replaced, Revoked } ending = Ending::Lost;
};

class SocketLine final : public Line {
public:
    /// In the order of `Ending`.
    static constexpr std::array closeCodes{1001, 4001, 4002};
    /// A message of just this length is followed by more of its update, so that the page can tell a slow
    /// network from none.
    static constexpr qsizetype partBytes = 32 * 1024;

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
    int m_pingsWhileWaiting = 0;
};

} // namespace qd
