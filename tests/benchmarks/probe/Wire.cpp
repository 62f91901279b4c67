#include "tests/benchmarks/probe/Wire.h"

#include "tests/support/Waiting.h"

#include <QtEndian>

#include <array>
#include <iostream>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <unistd.h>
#include <utility>

namespace qd::test {
namespace {

sockaddr_in loopback(int port)
{
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

} // namespace

Wire::Wire(int descriptor) : m_descriptor(descriptor)
{
    const int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Wire::Wire(Wire&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1))
    , m_tls(std::exchange(other.m_tls, nullptr))
    , m_input(std::move(other.m_input))
{
}

Wire::~Wire()
{
    SSL_free(m_tls);
    close(m_descriptor);
}

Wire Wire::connectTo(int port)
{
    Wire wire(socket(AF_INET, SOCK_STREAM, 0));
    const sockaddr_in address = loopback(port);
    require(connect(wire.m_descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
            "connect");
    return wire;
}

Wire Wire::connectWithTls(int port)
{
    static SSL_CTX* const context = SSL_CTX_new(TLS_client_method());
    Wire wire = connectTo(port);
    wire.m_tls = SSL_new(context);
    require(SSL_set_fd(wire.m_tls, wire.m_descriptor) == 1 && SSL_connect(wire.m_tls) == 1, "start TLS");
    return wire;
}

void Wire::serveEcho()
{
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    require(bind(listener, generic, size) == 0 && listen(listener, 1) == 0 &&
                getsockname(listener, generic, &size) == 0,
            "listen");
    std::cout << "Listening on " << ntohs(address.sin_port) << std::endl;
    while (true) {
        Wire wire(accept(listener, nullptr, nullptr));
        while (wire.receive())
            wire.write(std::exchange(wire.m_input, {}));
    }
}

void Wire::write(const QByteArray& bytes) const
{
    const ssize_t written = m_tls ? SSL_write(m_tls, bytes.constData(), static_cast<int>(bytes.size()))
                                  : ::write(m_descriptor, bytes.constData(), bytes.size());
    require(written == bytes.size(), "write");
}

bool Wire::receive()
{
    static std::array<char, 16'384> buffer;
    const ssize_t size = m_tls ? SSL_read(m_tls, buffer.data(), buffer.size())
                               : ::read(m_descriptor, buffer.data(), buffer.size());
    m_input.append(buffer.data(), std::max<ssize_t>(size, 0));
    return size > 0;
}

QByteArray Wire::read(qsizetype size)
{
    while (m_input.size() < size)
        require(receive(), "read");
    QByteArray bytes = m_input.first(size);
    m_input.remove(0, size);
    return bytes;
}

Wire::Response Wire::readResponse()
{
    while (!m_input.contains("\r\n\r\n"))
        require(receive(), "read a response");
    const QByteArray head = read(m_input.indexOf("\r\n\r\n") + 4);
    const QByteArrayView name = "Content-Length: ";
    const qsizetype found = head.indexOf(name);
    const int length =
        found < 0 ? 0
                  : head.mid(found + name.size(), head.indexOf('\r', found) - found - name.size()).toInt();
    return {head.mid(9, 3).toInt(), read(length)};
}

QByteArray Wire::readFrame()
{
    const int size = read(2)[1] & 0x7F;
    if (size == 127)
        return read(qFromBigEndian<qint64>(read(8).constData()));
    return read(size < 126 ? size : qFromBigEndian<quint16>(read(2).constData()));
}

QByteArray Wire::readFrameWith(QByteArrayView text)
{
    while (true) {
        if (QByteArray frame = readFrame(); frame.contains(text))
            return frame;
    }
}

} // namespace qd::test
