#pragma once

#include "host/base/Json.h"
#include "tests/support/Waiting.h"

#include <QMap>
#include <QTcpSocket>

namespace qd::test {

using Headers = QMap<QByteArray, QByteArray>;

struct HttpResponse {
    int status = 0;  ///< 0 if the connection closed without one.
    Headers headers; ///< By lowercase name.
    QByteArray body;

    /// Null unless the body is JSON.
    Json json() const { return parseJson(body).value_or(Json()); }
    QString text(const char* member) const { return json().value(member, QString()); }
};

struct HttpRequest {
    QByteArray method;
    QByteArray path;
    Json body; ///< Null for none.
    Headers headers;

    QByteArray toBytes(quint16 port) const;
};

inline Headers bearer(const QByteArray& token)
{
    return {{"Authorization", "Bearer " + token}};
}

/// One real connection, with full control of the bytes on it.
class HttpClient {
public:
    explicit HttpClient(quint16 port);

    void write(const QByteArray& bytes);
    void send(const HttpRequest& request) { write(request.toBytes(m_port)); }
    HttpResponse response(bool expectsBody = true);

    /// Whether anything has arrived, without waiting.
    bool hasInput();
    bool waitForClose();
    QTcpSocket& socket() { return m_socket; }

private:
    quint16 m_port;
    QTcpSocket m_socket;
    QByteArray m_input;
};

/// One request on a connection of its own.
HttpResponse fetch(quint16 port, const HttpRequest& request);

/// A port that was free a moment ago.
quint16 freePort();

} // namespace qd::test
