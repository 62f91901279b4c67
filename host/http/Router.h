#pragma once

#include "host/http/Reply.h"
#include "host/http/Request.h"

#include <deque>
#include <map>
#include <memory>
#include <optional>

class QHttpServer;

namespace qd {

class Listener;

/// A family of paths that share a gate, a body limit and a style of error.
struct Area {
    /// A whole path, or a prefix if it ends in a slash.
    std::string_view path;
    bool isPrivateOnly = true;
    bool isDevicesOnly = false;
    qint64 maxBodyBytes = 0;
    /// Sees the head before any of the body is read, and returns a refusal or nothing.
    std::function<std::optional<Response>(Request&)> gate;
    std::function<Response(int status, const QString& reason)> describeError = &Response::error;
};

/// Dispatches admitted requests through QHttpServer.
///
/// Qt sees only a method and a path, through an in-memory socket. It never holds a real connection, so
/// a reply can wait for a person without the responder lifetimes that differ between Qt 6.4 and 6.8.
class Router {
public:
    /// The request is valid only until the reply is sent or the handler returns, whichever is later.
    using Handler = std::function<void(const Request&, const Reply&)>;

    Router();
    ~Router();
    Q_DISABLE_COPY_MOVE(Router)

    void addArea(Area area);
    /// `pattern` may hold one `<arg>`, which matches a path segment.
    void route(const char* method, const QString& pattern, Handler handler);

    /// QHttpServer takes sockets only from a server that is listening. It becomes that server's owner.
    void attachTo(std::unique_ptr<Listener> listener);

    /// The most specific area for a path; one that admits nothing if there is none.
    const Area& areaFor(std::string_view path, ListenerKind listener) const;
    void dispatch(Request& request, const Area& area, const Reply& reply);

private:
    class Feed;
    using Handlers = std::map<std::string_view, Handler>;
    struct Dispatch {
        Request& request;
        const Area& area;
        const Reply& reply;
    };

    void handle(const Handlers& handlers, const QString& encodedArgument);

    std::deque<Area> m_areas;
    Area m_nowhere;
    std::map<QString, Handlers> m_routes;
    std::unique_ptr<QHttpServer> m_server;
    Feed* m_feed = nullptr;
    std::optional<Dispatch> m_unclaimed;
};

} // namespace qd
