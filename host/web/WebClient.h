#pragma once

#include "host/base/Clock.h"
#include "host/web/Encoding.h"

#include <QHash>

class QNetworkAccessManager;

namespace qd {

struct WebRequest {
    QByteArray method = "GET";
    QUrl address;
    WebHeaders headers;
    QByteArray body;
    /// It is sent for its effect: never twice, and with no use for the answer's body.
    bool isCommand = false;
};

/// Makes requests within the deck's limits. It keeps no cookies, and follows a redirect only on the same
/// host.
class WebClient {
public:
    static constexpr Duration timeLimit = 10s;
    static constexpr qint64 maxAnswerBytes = 1024 * 1024;
    static constexpr int maxRedirects = 5;
    static constexpr Duration longestPause = 24h;

    explicit WebClient(Clock& clock);
    ~WebClient();
    Q_DISABLE_COPY_MOVE(WebClient)

    /// `done` gets the body of a success, unless the result has been dropped by then, which gives the request
    /// up. It may run before this returns. A failure names no more of the address than its host.
    [[nodiscard]] std::shared_ptr<void> send(const WebRequest& request, const Callback<QByteArray>& done);
    /// What is left of the wait that this server asked for with `Retry-After`. Nothing is sent meanwhile.
    Duration pauseOf(const QUrl& address) const;

private:
    class Exchange;

    Clock& m_clock;
    std::unique_ptr<QNetworkAccessManager> m_network; ///< From the first request on.
    QHash<QString, Instant> m_pauseEnds;              ///< By origin.
};

} // namespace qd
