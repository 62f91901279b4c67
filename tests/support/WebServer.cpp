#include "tests/support/WebServer.h"

#include "tests/support/Waiting.h"

#include <QTcpSocket>

namespace qd::test {

QByteArray WebServer::answerWith(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) +
           " Said\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" +
           headers + "\r\n" + body;
}

WebServer::WebServer()
{
    require(m_server.listen(QHostAddress::LocalHost), "start a web server");
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        ++openConnections;
        QObject::connect(socket, &QTcpSocket::readyRead, &m_server, [this, socket] { serve(*socket); });
        QObject::connect(socket, &QTcpSocket::disconnected, &m_server, [this] { --openConnections; });
    });
}

bool WebServer::hasHeard(qsizetype count) const
{
    return waitUntil([&] { return heard.size() >= count; }) && heard.size() == count;
}

void WebServer::serve(QTcpSocket& socket)
{
    const QByteArray bytes = socket.peek(socket.bytesAvailable());
    if (constexpr char tlsHandshake = 0x16; bytes.startsWith(tlsHandshake))
        socket.write(answerWith(400));
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    QByteArrayList lines = bytes.first(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    Heard request{start.value(0), start.value(1), {}, bytes.sliced(headEnd + 4)};
    for (const QByteArray& line : std::as_const(lines))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    if (request.body.size() < request.headers.value("content-length").toInt())
        return;
    socket.readAll();
    heard << request;
    const QByteArray reply = answer(request);
    if (reply == silence)
        return;
    if (reply != hangUp)
        socket.write(reply);
    socket.disconnectFromHost();
}

} // namespace qd::test
