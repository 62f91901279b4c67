#pragma once

#include "host/base/Clock.h"
#include "host/http/BodyReader.h"
#include "host/http/Router.h"

class QTcpSocket;

namespace qd {

/// The front door for one socket: frames each request, applies the limits and the gate, and sends
/// answers in order. It deletes itself when the socket is done.
class HttpConnection : public QObject {
    Q_OBJECT

public:
    static constexpr Duration requestDeadline = 10s;
    static constexpr Duration lingerAfterRefusal = 1s;

    HttpConnection(QTcpSocket* socket, ListenerKind listener, Router& router, Clock& clock, QObject* parent);

    bool isAwaitingAnswer() const { return m_state == State::AwaitingAnswer; }
    /// When the connection was made or last answered.
    Instant lastProgress() const { return m_lastProgress; }
    void drop();

    bool isReadingBody() const { return m_state == State::ReadingBody; }
    const Area* area() const { return m_area; }
    /// Of a large body, until it is answered: what has been made of it waits that long too.
    qint64 heldBodyBytes() const { return m_heldBodyBytes; }
    /// Of an answer, until the last of it has left.
    qint64 heldAnswerBytes() const;
    /// Tells the caller to send its body again later.
    void shedBody();

signals:
    void holdsMoreBody();
    void holdsAnswer();
    void finished();

private:
    friend class Reply;
    enum class State { ReadingHead, ReadingBody, AwaitingAnswer, Closing, Finished };

    void pump();
    bool readHead();
    bool readBody();
    void awaitRestOfRequest();
    void consumeHead();

    void answer(const Response& response);
    void refuse(const Response& response);
    void refuse(const BadRequest& problem);
    void handOver(QWebSocketServer& server);
    void finish();

    QTcpSocket* m_socket;
    Router& m_router;
    Clock& m_clock;
    Peer m_peer;

    State m_state = State::ReadingHead;
    Request m_request;
    const Area* m_area = nullptr;
    std::optional<BodyReader> m_bodyReader;
    qsizetype m_unconsumedHeadBytes = 0;
    qint64 m_heldBodyBytes = 0;
    qint64 m_answerBytes = 0;
    quint64 m_requestNumber = 0;
    std::function<void()> m_onAbandoned;

    Timer m_deadline;
    Instant m_lastProgress;
    bool m_isPumping = false;
};

} // namespace qd
