#pragma once

#include "host/base/Json.h"
#include "tests/support/Frames.h"

struct ssl_st;

namespace qd::test {

inline QByteArray frameOf(const Json& message)
{
    return textFrame(QByteArray::fromStdString(message.dump()));
}

/// A blocking loopback connection with nothing between it and the kernel, so that it adds little to a timing.
class Wire {
public:
    struct Response {
        int status = 0;
        QByteArray body;
    };

    static Wire connectTo(int port);
    /// It believes any certificate.
    static Wire connectWithTls(int port);
    /// Prints the port that it listens on, and sends back whatever it gets, for ever.
    [[noreturn]] static void serveEcho();

    Wire(Wire&& other) noexcept;
    ~Wire();

    void write(const QByteArray& bytes) const;
    QByteArray read(qsizetype size);
    Response readResponse();
    /// The text of one unfragmented WebSocket frame.
    QByteArray readFrame();
    /// Skips those that do not have this text in them.
    QByteArray readFrameWith(QByteArrayView text);

private:
    explicit Wire(int descriptor);
    bool receive();

    int m_descriptor;
    ssl_st* m_tls = nullptr;
    QByteArray m_input;
};

} // namespace qd::test
