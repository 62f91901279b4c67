#pragma once

#include "host/base/Clock.h"
#include "host/base/NextTurn.h"
#include "host/web/Encoding.h"

#include <QHash>
#include <QPointer>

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
    /// Of one server. Qt would queue any more, and their time would run out before they were sent.
    static constexpr qsizetype maxReadsAtOnce = 6;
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

    QNetworkAccessManager& networkFor(const WebRequest& request);
    void startReads();

    Clock& m_clock;
    /// Each from its first request on. A command never waits behind reads.
    std::unique_ptr<QNetworkAccessManager> m_forReads;
    std::unique_ptr<QNetworkAccessManager> m_forCommands;
    // Both by origin.
    QHash<QString, Instant> m_pauseEnds;
    QHash<QString, QList<QPointer<Exchange>>> m_reads;
    NextTurn m_starter{[this] { startReads(); }};
};

} // namespace qd
