#pragma once

#include "host/base/Json.h"

#include <QTcpServer>

namespace qd::test {

/// A local HTTP server that keeps what it is sent. It runs while the test waits.
class WebServer {
public:
    struct Heard {
        QByteArray method;
        QByteArray target;
        QMap<QByteArray, QByteArray> headers; ///< By name, in lower case.
        QByteArray body;
    };

    /// In place of an answer.
    static inline const QByteArray silence = "silence";
    static inline const QByteArray hangUp = "hang up";
    /// Each of the `headers` ends in a line break.
    static QByteArray answerWith(int status, const QByteArray& body = {}, const QByteArray& headers = {});
    static QByteArray json(const Json& body)
    {
        return answerWith(200, QByteArray::fromStdString(body.dump()));
    }

    WebServer();

    QString address(const QString& target = {}) const
    {
        return QString("http://127.0.0.1:%1").arg(m_server.serverPort()) + target;
    }
    void alwaysAnswer(const QByteArray& bytes)
    {
        answer = [bytes](const Heard&) { return bytes; };
    }
    bool hasHeard(qsizetype count) const;
    void stop() { m_server.close(); }

    std::function<QByteArray(const Heard&)> answer = [](const Heard&) { return answerWith(200); };
    QList<Heard> heard;
    int openConnections = 0;

private:
    void serve(QTcpSocket& socket);

    QTcpServer m_server;
};

} // namespace qd::test
