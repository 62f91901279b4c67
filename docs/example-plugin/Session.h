#pragma once

#include "Host.h"

#include <QDeadlineTimer>

class QWebSocket;

namespace example {

/// One session with the host, over one socket after another.
class Session {
public:
    /// The session exchange: the only place where the secret is ever sent.
    Session(Host& host, const QString& pluginId, const QString& secret);

    struct Ending {
        bool wasWelcomed = false;
        int closeCode = 0;
    };
    /// Connects, or resumes, and serves the host until the socket closes.
    Ending serve();

    /// Whether another `serve` is worth trying, rather than a new session.
    bool canResume() const { return !m_resumeWindow.hasExpired(); }

private:
    std::chrono::milliseconds timeout(const char* name) const;
    static void send(QWebSocket& socket, const char* type, const QJsonObject& payload,
                     const QJsonValue& correlationId = QJsonValue::Undefined);

    QUrl m_socketUrl;
    QJsonObject m_grant; ///< The session response, with the limits and timeouts that this host enforces.
    QDeadlineTimer m_resumeWindow;
};

} // namespace example
