#include "tests/support/HttpClient.h"

#include <QTcpServer>

namespace qd::test {

QByteArray HttpRequest::toBytes(quint16 port) const
{
    const QByteArray content = body.is_null() ? QByteArray() : QByteArray::fromStdString(body.dump());
    Headers all{{"Host", "127.0.0.1:" + QByteArray::number(port)}};
    if (!content.isEmpty()) {
        all.insert(
            {{"Content-Type", "application/json"}, {"Content-Length", QByteArray::number(content.size())}});
    }
    all.insert(headers);
    QByteArray bytes = method + ' ' + path + " HTTP/1.1\r\n";
    for (const auto& [name, value] : all.toStdMap())
        bytes += name + ": " + value + "\r\n";
    return bytes + "\r\n" + content;
}

HttpClient::HttpClient(quint16 port) : m_port(port)
{
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    require(m_socket.waitForConnected(), "connect");
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

void HttpClient::write(const QByteArray& bytes)
{
    m_socket.write(bytes);
    m_socket.flush();
}

HttpResponse HttpClient::response(bool expectsBody)
{
    const auto receive = [&](const std::function<bool()>& isEnough) {
        waitUntil([&] {
            m_input += m_socket.readAll();
            return isEnough() || m_socket.state() != QAbstractSocket::ConnectedState;
        });
        return isEnough();
    };
    if (!receive([&] { return m_input.contains("\r\n\r\n"); }))
        return {};

    const qsizetype headSize = m_input.indexOf("\r\n\r\n");
    const QByteArrayList lines = m_input.left(headSize).split('\n');
    m_input.remove(0, headSize + 4);
    HttpResponse response{lines.first().split(' ').value(1).toInt()};
    for (const QByteArray& line : lines.sliced(1)) {
        response.headers.insert(line.left(line.indexOf(':')).toLower(),
                                line.mid(line.indexOf(':') + 1).trimmed());
    }

    const qsizetype length = expectsBody ? response.headers.value("content-length").toLongLong() : 0;
    receive([&] { return m_input.size() >= length; });
    response.body = m_input.left(length);
    m_input.remove(0, length);
    return response;
}

bool HttpClient::hasInput()
{
    m_socket.waitForReadyRead(0);
    return !m_input.isEmpty() || m_socket.bytesAvailable() > 0;
}

bool HttpClient::waitForClose()
{
    return waitUntil([&] { return m_socket.state() == QAbstractSocket::UnconnectedState; });
}

HttpResponse fetch(quint16 port, const HttpRequest& request)
{
    HttpClient client(port);
    client.send(request);
    return client.response();
}

quint16 freePort()
{
    QTcpServer probe;
    require(probe.listen(QHostAddress::LocalHost), "find a free port");
    return probe.serverPort();
}

} // namespace qd::test
