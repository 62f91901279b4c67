#include "host/web/WebClient.h"

#include "host/flows/Descriptions.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace qd {
namespace {

/// If a server hangs up without an answer, Qt sends the request again, whatever its method, unless its body
/// cannot be rewound.
class BodyForOneGo : public QIODevice {
public:
    explicit BodyForOneGo(QByteArray bytes) : m_rest(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size(); }

private:
    qint64 readData(char* data, qint64 most) override
    {
        const qint64 count = std::min<qint64>(most, m_rest.size());
        std::copy_n(m_rest.constData(), count, data);
        m_rest.remove(0, count);
        return count == 0 && most > 0 ? -1 : count;
    }
    qint64 writeData(const char*, qint64) override { return -1; }

    QByteArray m_rest;
};

QString hostOf(const QUrl& address)
{
    return address.adjusted(QUrl::RemoveUserInfo).authority();
}

int portOf(const QUrl& address)
{
    return address.port(address.scheme() == "https" ? 443 : 80);
}

bool isSameServer(const QUrl& from, const QUrl& to)
{
    const bool isSame = from.scheme() == to.scheme() && portOf(from) == portOf(to);
    const bool isUpgrade =
        from.scheme() == "http" && portOf(from) == 80 && to.scheme() == "https" && portOf(to) == 443;
    return from.host() == to.host() && to.userInfo().isEmpty() && (isSame || isUpgrade);
}

/// Seconds, or a date (RFC 9110, 10.2.3).
Duration readRetryAfter(const QString& value, const QDateTime& now)
{
    bool isNumber = false;
    const quint64 seconds = value.toULongLong(&isNumber);
    if (isNumber)
        return std::chrono::seconds(std::min<quint64>(seconds, WebClient::longestPause / 1s));
    const QDateTime moment = QDateTime::fromString(QString(value).replace("GMT", "+0000"), Qt::RFC2822Date);
    return std::clamp<Duration>(Duration(now.msecsTo(moment)), 0ms, WebClient::longestPause);
}

/// Qt's own messages quote the whole address.
Text describeFailure(QNetworkReply::NetworkError error)
{
    switch (error) {
    case QNetworkReply::ConnectionRefusedError:
        return Text::tr("%1 refused the connection.");
    case QNetworkReply::HostNotFoundError:
        return Text::tr("%1 cannot be found on the network.");
    case QNetworkReply::SslHandshakeFailedError:
        return Text::tr("%1 has no certificate that this computer trusts, or does not speak https.");
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return Text::tr("%1 hung up before it had answered.");
    case QNetworkReply::UnknownContentError:
        return Text::tr("The answer of %1 unpacks to far too much, or is damaged.");
    default:
        return Text::tr("%1 cannot be reached, or its answer cannot be read.");
    }
}

} // namespace

class WebClient::Exchange : public QObject {
public:
    Exchange(WebClient& client, WebRequest request, Callback<QByteArray> done)
        : m_client(client)
        , m_request(std::move(request))
        , m_origin(originOf(m_request.address))
        , m_done(std::move(done))
    {
    }
    ~Exchange() override
    {
        drop();
        m_client.m_starter.request();
    }
    Q_DISABLE_COPY_MOVE(Exchange)

    bool isOver() const { return !m_done; }

    void begin()
    {
        if (isOver() || m_deadline.isPending())
            return;
        if (const auto pause = std::chrono::ceil<std::chrono::seconds>(m_client.pauseOf(m_request.address));
            pause > 0s) {
            return finish(
                fail(Fault::Unavailable,
                     Text::tr("%1 has asked to be left alone for another %2.").arg(host(), describe(pause))));
        }
        m_deadline = m_client.m_clock.after(timeLimit, [this] {
            finish(fail(Fault::Unavailable,
                        Text::tr("%1 did not answer within %2.").arg(host(), describe(timeLimit))));
        });
        start();
    }

private:
    QString host() const { return hostOf(m_request.address); }
    int status() const { return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); }

    void start()
    {
        QNetworkRequest request(m_request.address);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setRawHeader("User-Agent", "Quarterdeck/" QUARTERDECK_VERSION);
        for (const auto& [name, value] : std::as_const(m_request.headers))
            request.setRawHeader(name, value);
        m_reply = m_request.isCommand ? sendOnce(request) : m_client.networkFor(m_request).get(request);
        m_reply->setReadBufferSize(maxAnswerBytes + 1);
        m_answer.clear();
        connect(m_reply, &QNetworkReply::readyRead, this, [this] {
            m_answer += m_reply->read(maxAnswerBytes + 1);
            if (m_answer.size() > maxAnswerBytes)
                judge();
        });
        connect(m_reply, &QNetworkReply::finished, this, [this] {
            m_answer += m_reply->read(maxAnswerBytes + 1);
            judge();
        });
        // Once Qt has given up unpacking an answer, it may never finish.
        connect(
            m_reply, &QNetworkReply::errorOccurred, this,
            [this] {
                if (m_reply && m_reply->error() == QNetworkReply::UnknownContentError)
                    judge();
            },
            Qt::QueuedConnection);
    }

    QNetworkReply* sendOnce(QNetworkRequest request)
    {
        request.setRawHeader("Connection", "close");
        request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
        request.setHeader(QNetworkRequest::ContentLengthHeader, m_request.body.size());
        auto* body = new BodyForOneGo(m_request.body);
        QNetworkReply* reply =
            m_client.networkFor(m_request).sendCustomRequest(request, m_request.method, body);
        body->setParent(reply);
        return reply;
    }

    void judge()
    {
        const int code = status();
        if (code / 100 == 3 && m_reply->hasRawHeader("Location")) {
            return redirect(code,
                            m_request.address.resolved(QUrl::fromEncoded(m_reply->rawHeader("Location"))));
        }
        if (code != 0 && code / 100 != 2)
            return finish(fail(Fault::Refused, noteRefusal(code)));
        if (code != 0 && m_request.isCommand)
            return finish(QByteArray());
        if (m_answer.size() > maxAnswerBytes) {
            return finish(
                fail(Fault::Refused,
                     Text::tr("The answer of %1 is larger than %2 bytes.").arg(host(), maxAnswerBytes)));
        }
        if (code == 0 || m_reply->error() != QNetworkReply::NoError)
            return finish(fail(Fault::Unavailable, describeFailure(m_reply->error()).arg(host())));
        finish(std::exchange(m_answer, {}));
    }

    Text noteRefusal(int code)
    {
        const Text fact = Text::tr("%1 answered with the status %2.").arg(host(), code);
        const Duration pause = readRetryAfter(m_reply->rawHeader("Retry-After"), m_client.m_clock.wallTime());
        if (pause == 0ms) {
            return code == 401 || code == 403 ? Text::tr("%1 It wants a secret, or another one.").arg(fact)
                                              : fact;
        }
        m_client.m_pauseEnds[m_origin] = m_client.m_clock.now() + pause;
        return Text::tr("%1 It asks to be left alone for %2.").arg(fact, describe(pause));
    }

    void redirect(int code, const QUrl& target)
    {
        const auto refuse = [&](const Text& why) { finish(fail(Fault::Refused, why)); };
        if (!isSameServer(m_request.address, target)) {
            return refuse(Text::tr("%1 redirects to another server, %2, which is not followed.")
                              .arg(host(), inQuotes(originOf(target))));
        }
        if (++m_redirects > maxRedirects)
            return refuse(Text::tr("%1 redirects more than %2 times.").arg(host(), maxRedirects));
        // It is done, and the other address has only the result.
        if (code == 303 && m_request.isCommand)
            return finish(QByteArray());
        // A browser would go on without the body, and this would then pass for a success.
        if (code != 307 && code != 308 && m_request.method != "GET") {
            return refuse(Text::tr("%1 redirects with the status %2, so it may not have taken the request.")
                              .arg(host(), code));
        }
        drop();
        m_request.address = target;
        start();
    }

    void drop()
    {
        if (!m_reply)
            return;
        m_reply->disconnect(this);
        m_reply->abort();
        std::exchange(m_reply, nullptr)->deleteLater();
    }

    /// `done` may destroy this.
    void finish(const Result<QByteArray>& outcome)
    {
        drop();
        m_deadline.cancel();
        m_client.m_starter.request();
        std::exchange(m_done, {})(outcome);
    }

    WebClient& m_client;
    WebRequest m_request;
    QString m_origin; ///< As asked for, before any redirect.
    Callback<QByteArray> m_done;
    QPointer<QNetworkReply> m_reply;
    QByteArray m_answer;
    int m_redirects = 0;
    Timer m_deadline;
};

WebClient::WebClient(Clock& clock) : m_clock(clock) {}

WebClient::~WebClient() = default;

std::shared_ptr<void> WebClient::send(const WebRequest& request, const Callback<QByteArray>& done)
{
    auto exchange = std::make_shared<Exchange>(*this, request, done);
    if (request.isCommand) {
        exchange->begin();
    } else {
        m_reads[originOf(request.address)] << exchange.get();
        m_starter.request();
    }
    return exchange;
}

QNetworkAccessManager& WebClient::networkFor(const WebRequest& request)
{
    std::unique_ptr<QNetworkAccessManager>& network = request.isCommand ? m_forCommands : m_forReads;
    if (!network)
        network = std::make_unique<QNetworkAccessManager>();
    return *network;
}

void WebClient::startReads()
{
    QList<QPointer<Exchange>> due;
    for (auto& queue : m_reads) {
        queue.removeIf([](const QPointer<Exchange>& read) { return !read || read->isOver(); });
        due += queue.mid(0, maxReadsAtOnce);
    }
    m_reads.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
    for (const QPointer<Exchange>& read : std::as_const(due)) {
        if (read)
            read->begin();
    }
}

Duration WebClient::pauseOf(const QUrl& address) const
{
    const Instant now = m_clock.now();
    return std::max(std::chrono::ceil<Duration>(m_pauseEnds.value(originOf(address), now) - now), 0ms);
}

} // namespace qd
