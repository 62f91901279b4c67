#pragma once

#include "host/base/Result.h"

#include <QByteArray>
#include <QHostAddress>

#include <string_view>
#include <vector>

namespace qd {

enum class ListenerKind { Public, Private, Devices };

/// The two ends of a connection, as the socket reports them. Nothing here is the caller's own claim.
struct Peer {
    ListenerKind listener = ListenerKind::Public;
    /// Never on the devices' listener, which a tunnel may bring callers to from this very computer.
    bool isLoopback = false;
    QHostAddress address;
    quint16 port = 0;
    QHostAddress localAddress;
    quint16 localPort = 0;
};

/// Why a request cannot be framed, as an HTTP status and a sentence.
struct BadRequest {
    int status = 400;
    QString reason;
};

class Request {
public:
    static constexpr qsizetype maxHeadBytes = 16 * 1024;
    static constexpr std::size_t maxHeaderFields = 90;

    /// Parses a head, blank line included. Whatever two parsers might read differently is refused.
    static tl::expected<Request, BadRequest> parse(QByteArray head);

    /// The path of a request line that may be broken or incomplete.
    static std::string_view guessPath(std::string_view head);

    std::string_view method() const { return m_method; }
    /// Still percent-encoded, without the query.
    std::string_view path() const { return m_path; }
    /// Likewise encoded. Empty if there is none.
    std::string_view query() const { return m_query; }

    /// Empty when absent.
    std::string_view header(std::string_view name) const;
    /// Whether a comma-separated header lists `token`.
    bool lists(std::string_view name, std::string_view token,
               Qt::CaseSensitivity = Qt::CaseInsensitive) const;
    /// Empty unless the Authorization header has the Bearer scheme.
    std::string_view bearerToken() const;

    bool isChunked() const { return m_isChunked; }
    qint64 contentLength() const { return m_contentLength; }
    bool keepsAlive() const { return m_isHttp11 && !lists("connection", "close"); }
    bool isWebSocketUpgrade() const;

    Peer peer;
    QByteArray body;
    QString argument;  ///< The decoded `<arg>` of the route.
    QString principal; ///< Whom the gate recognised, for areas that have several callers.

private:
    using Parsed = tl::expected<void, BadRequest>;
    Parsed parseRequestLine(std::string_view line);
    Parsed parseField(std::string_view line);
    Parsed parseFraming();

    QByteArray m_head; ///< Never modified, so that the views below stay valid in every copy.
    std::string_view m_method;
    std::string_view m_path;
    std::string_view m_query;
    std::vector<std::pair<std::string_view, std::string_view>> m_fields;
    qint64 m_contentLength = 0;
    bool m_isChunked = false;
    bool m_isHttp11 = false;
};

bool equalIgnoringCase(std::string_view left, std::string_view right);

} // namespace qd
