#include "tests/fuzz/Wire.h"

#include "host/http/HttpConnection.h"
#include "host/http/Listener.h"
#include "tests/fuzz/Check.h"

namespace qd::fuzz {

class Wire::Socket final : public QTcpSocket {
public:
    Socket()
    {
        setSocketState(ConnectedState);
        setOpenMode(ReadWrite);
        setPeerAddress(QHostAddress::LocalHost);
    }

    ~Socket() override { setSocketState(UnconnectedState); }
    Q_DISABLE_COPY_MOVE(Socket)

    void deliver(const QByteArray& bytes)
    {
        m_arriving = bytes;
        peek(bytesAvailable() + bytes.size()); // Into Qt's buffer, where a real socket has them.
        emit readyRead();
    }

    void disconnectFromHost() override {}

    QByteArray written;

private:
    qint64 readData(char* data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_arriving.size());
        std::copy_n(m_arriving.constData(), size, data);
        m_arriving.remove(0, size);
        return size;
    }

    qint64 writeData(const char* data, qint64 size) override
    {
        if (QByteArrayView(data, size) != "HTTP/1.1 100 Continue\r\n\r\n")
            written.append(data, size);
        return size;
    }

    QByteArray m_arriving;
};

void attach(Router& router, Clock& clock)
{
    auto listener = std::make_unique<Listener>(ListenerKind::Private, router, clock);
    check(listener->listen(QHostAddress::LocalHost), "there is a port to listen on");
    router.attachTo(std::move(listener));
}

Wire::Wire(Router& router, Clock& clock)
    : m_socket(new Socket)
    , m_connection(std::make_unique<HttpConnection>(m_socket, ListenerKind::Private, router, clock, nullptr))
{
}

Wire::~Wire() = default;

void Wire::send(const QByteArray& bytes)
{
    m_socket->deliver(bytes);
}

QByteArray Wire::received() const
{
    return m_socket->written;
}

Answer Wire::answer() const
{
    const QByteArray& wire = m_socket->written;
    const qsizetype endOfHead = wire.indexOf("\r\n\r\n");
    check(wire.startsWith("HTTP/1.1 ") && endOfHead > 0, "a request is answered");
    const QByteArray body = wire.sliced(endOfHead + 4);
    check(
        wire.first(endOfHead + 2).contains("\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n"),
        "an answer is as long as it says", wire);
    return {wire.sliced(9, 3).toInt(), body};
}

} // namespace qd::fuzz
