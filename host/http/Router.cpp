#include "host/http/Router.h"

#include "host/http/Listener.h"

#include <QHttpServer>
#include <QTcpSocket>

namespace qd {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
using Responder = QHttpServerResponder&;
#else
using Responder = QHttpServerResponder&&;
#endif

constexpr const char* nothingHere = "There is nothing at this path.";

} // namespace

/// A socket that is always connected, reads what it is fed and discards what is written to it.
class Router::Feed final : public QTcpSocket {
public:
    Feed()
    {
        setSocketState(ConnectedState);
        setOpenMode(ReadWrite);
    }

    ~Feed() override { setSocketState(UnconnectedState); }
    Q_DISABLE_COPY_MOVE(Feed)

    /// QHttpServer runs the matching route before this returns.
    void deliver(QByteArray bytes)
    {
        m_unread = std::move(bytes);
        emit readyRead();
    }

    qint64 bytesAvailable() const override { return m_unread.size() + QTcpSocket::bytesAvailable(); }
    void disconnectFromHost() override {}

private:
    qint64 readData(char* data, qint64 maxSize) override
    {
        const qint64 size = std::min<qint64>(maxSize, m_unread.size());
        std::copy_n(m_unread.constData(), size, data);
        m_unread.remove(0, size);
        return size;
    }

    qint64 writeData(const char*, qint64 size) override { return size; }

    QByteArray m_unread;
};

Router::Router() : m_server(std::make_unique<QHttpServer>())
{
    m_nowhere.gate = [](const Request& request) {
        return request.peer.isLoopback
                   ? Response::error(404, nothingHere)
                   : Response::error(403, "This answers only on the computer it runs on.");
    };
}

Router::~Router() = default;

void Router::addArea(Area area)
{
    m_areas.push_back(std::move(area));
}

void Router::route(const char* method, const QString& pattern, Handler handler)
{
    Handlers& handlers = m_routes[pattern];
    handlers.emplace(method, std::move(handler));
    if (handlers.size() > 1)
        return;
    // One Qt route a path, for all methods, because Qt answers a wrong method with 404 instead of 405.
    if (pattern.contains("<arg>")) {
        m_server->route(
            pattern, [this, &handlers](const QString& argument, Responder) { handle(handlers, argument); });
    } else {
        m_server->route(pattern, [this, &handlers](Responder) { handle(handlers, {}); });
    }
}

void Router::attachTo(std::unique_ptr<Listener> listener)
{
    m_server->bind(listener.get());
    m_feed = new Feed;
    m_feed->setParent(m_server.get());
    listener.release()->addPendingConnection(m_feed);
}

const Area& Router::areaFor(std::string_view path, ListenerKind listener) const
{
    const Area* best = &m_nowhere;
    for (const Area& area : m_areas) {
        const bool covers = area.path.ends_with('/') ? path.starts_with(area.path) : path == area.path;
        const bool isServed = area.isDevicesOnly ? listener == ListenerKind::Devices
                                                 : listener == ListenerKind::Private || !area.isPrivateOnly;
        if (covers && isServed && area.path.size() > best->path.size())
            best = &area;
    }
    return *best;
}

void Router::dispatch(Request& request, const Area& area, const Reply& reply)
{
    // Qt decodes the path before matching. Encoding it once more makes Qt match the very text that chose
    // the area, so no spelling can pass one area's gate and reach another's route.
    const QByteArray path = QByteArrayView(request.path()).toByteArray().toPercentEncoding("/");
    m_unclaimed.emplace(Dispatch{request, area, reply});
    m_feed->deliver(QByteArrayView(request.method()).toByteArray() + ' ' + path + " HTTP/1.1\n\n");
    if (std::exchange(m_unclaimed, std::nullopt))
        reply.send(area.describeError(404, nothingHere));
}

void Router::handle(const Handlers& handlers, const QString& encodedArgument)
{
    const auto [request, area, reply] = *std::exchange(m_unclaimed, std::nullopt);
    if (const auto found = handlers.find(request.method()); found != handlers.end()) {
        if (!encodedArgument.isEmpty())
            request.argument = QUrl::fromPercentEncoding(encodedArgument.toLatin1());
        found->second(request, reply);
        return;
    }
    QByteArrayList allowed;
    for (const auto& entry : handlers)
        allowed << QByteArrayView(entry.first).toByteArray();
    reply.send(
        area.describeError(405, "This path does not take that method.").with("Allow", allowed.join(", ")));
}

} // namespace qd
