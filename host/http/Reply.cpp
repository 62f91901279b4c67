#include "host/http/Reply.h"

#include "host/http/HttpConnection.h"

namespace qd {

Reply::Reply(HttpConnection& connection, quint64 requestNumber)
    : m_connection(&connection)
    , m_requestNumber(requestNumber)
{
}

HttpConnection* Reply::waitingConnection() const
{
    auto* connection = static_cast<HttpConnection*>(m_connection.data());
    return connection && connection->isAwaitingAnswer() && connection->m_requestNumber == m_requestNumber
               ? connection
               : nullptr;
}

void Reply::send(const Response& response) const
{
    if (HttpConnection* connection = waitingConnection())
        connection->answer(response);
}

void Reply::upgrade(QWebSocketServer& server) const
{
    if (HttpConnection* connection = waitingConnection())
        connection->handOver(server);
}

void Reply::onAbandoned(std::function<void()> action) const
{
    if (HttpConnection* connection = waitingConnection())
        connection->m_onAbandoned = std::move(action);
}

} // namespace qd
