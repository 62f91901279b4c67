#include "host/devices/browser/BrowserRoutes.h"

#include "host/devices/browser/DevicePage.h"

#include <QWebSocket>
#include <QWebSocketServer>

namespace qd {
namespace {

constexpr std::string_view deviceSubprotocol = "quarterdeck.device";
constexpr qint64 maxDeviceBodyBytes = 64 * 1024;

/// A browser can give a socket no header of its own, so it offers its token as a second subprotocol.
QByteArray tokenAmong(const QByteArray& subprotocols)
{
    return subprotocols.split(',').last().trimmed();
}

} // namespace

BrowserRoutes::BrowserRoutes(Router& router, Admission& admission, const BrowserSession::Services& services)
    : m_admission(admission)
    , m_services(services)
{
    addDevicePage(router);
    router.addArea({.path = "/device/",
                    .isDevicesOnly = true,
                    .maxBodyBytes = maxDeviceBodyBytes,
                    .gate = std::bind_front(&BrowserRoutes::admit, this)});
    router.route("POST", "/device/pairing", std::bind_front(&BrowserRoutes::pair, this));
    router.route("GET", "/device/self", [](const Request&, const Reply& reply) { reply.send({204}); });
    router.route("GET", "/device/socket", std::bind_front(&BrowserRoutes::upgrade, this));
    router.route("POST", "/device/lines", std::bind_front(&BrowserRoutes::openRequestLine, this));
    for (const char* method : {"GET", "POST"})
        router.route(method, "/device/lines/<arg>", std::bind_front(&BrowserRoutes::useRequestLine, this));
    connect(&services.devices, &Devices::revoked, this,
            [this](const QString& id) { hangUp(id, Line::Ending::Revoked); });
    connect(&admission, &Admission::closed, this, [this] { m_lines.clear(); });
}

BrowserRoutes::~BrowserRoutes() = default;

std::optional<Response> BrowserRoutes::admit(Request& request) const
{
    const QByteArray token =
        request.isWebSocketUpgrade()
            ? tokenAmong(QByteArrayView(request.header("sec-websocket-protocol")).toByteArray())
            : QByteArrayView(request.bearerToken()).toByteArray();
    const Device* device = m_services.devices.authenticate(token);
    if (!device && request.path() != "/device/pairing")
        return Response::error(401, "This needs a paired device's token.").with("WWW-Authenticate", "Bearer");
    if (!m_admission.letsPairedIn() && request.path() != "/device/pairing")
        return Response::error(503, "Paired devices are not let in.");
    request.principal = device ? device->id : QString();
    return std::nullopt;
}

void BrowserRoutes::pair(const Request& request, const Reply& reply)
{
    const auto answer = [reply](const Result<QByteArray>& token) {
        reply.send(token ? Response::json(201, withoutBlanks({{"token", *token}}))
                         : Response::error(token.error().fault == Fault::Refused ? 403 : 503,
                                           token.error().message.translated()));
    };
    const Result<> read = readJsonText<void>(request.body, 2, [&](const Field& body) {
        // It may have been revoked while its body was on the way.
        const QString knownId = m_services.devices.find(request.principal) ? request.principal : QString();
        m_admission.redeem(body["code"].text(), body["name"].textOr(), knownId, answer);
    });
    if (!read)
        reply.send(Response::error(400, read.error().message.english()));
}

void BrowserRoutes::hangUp(const QString& deviceId, Line::Ending ending)
{
    if (const auto entry = m_lines.extract(deviceId))
        entry.mapped()->ending = ending;
}

template <typename Kind, typename... More>
Kind& BrowserRoutes::open(const QString& deviceId, More&... more)
{
    hangUp(deviceId, Line::Ending::Replaced);
    auto line = std::make_unique<Kind>(deviceId, m_services, more...);
    Kind& opened = *line;
    m_lines.emplace(deviceId, std::move(line));
    // Queued, since a session fails in the middle of its own code.
    const auto lose = [this, deviceId, session = QPointer(&opened.session)] {
        if (session)
            hangUp(deviceId, Line::Ending::Lost);
    };
    connect(&opened.session, &BrowserSession::failed, this, lose, Qt::QueuedConnection);
    return opened;
}

void BrowserRoutes::upgrade(const Request& request, const Reply& reply)
{
    if (!request.isWebSocketUpgrade() || !request.lists("sec-websocket-protocol", deviceSubprotocol)) {
        return reply.send(
            Response::error(400, "This is a WebSocket with the subprotocol quarterdeck.device."));
    }
    if (!m_server) {
        m_server = std::make_unique<QWebSocketServer>(QString(), QWebSocketServer::NonSecureMode);
        m_server->setSupportedSubprotocols({QString::fromLatin1(deviceSubprotocol)});
        connect(m_server.get(), &QWebSocketServer::newConnection, this,
                [this] { adopt(*m_server->nextPendingConnection()); });
    }
    reply.upgrade(*m_server);
}

void BrowserRoutes::adopt(QWebSocket& socket)
{
    // Qt finishes the handshake a turn of the event loop later, when the device may have been shut out.
    const Device* device =
        m_services.devices.authenticate(tokenAmong(socket.request().rawHeader("sec-websocket-protocol")));
    if (!device || !m_admission.isOpen() || !m_admission.letsPairedIn())
        return socket.deleteLater();
    open<SocketLine>(QString(device->id), socket);
}

void BrowserRoutes::openRequestLine(const Request& request, const Reply& reply)
{
    if (!m_services.devices.find(request.principal))
        return reply.send({401});
    reply.send(Response::json(201, {{"id", open<RequestLine>(request.principal).id}}));
}

void BrowserRoutes::useRequestLine(const Request& request, const Reply& reply)
{
    const auto found = m_lines.find(request.principal);
    if (found == m_lines.end())
        return reply.send({404});
    auto* line = dynamic_cast<RequestLine*>(found->second.get());
    if (!line || line->id != request.argument)
        return reply.send({409});
    if (request.method() == "GET")
        return line->awaitUpdate(reply);
    for (const QByteArray& message : request.body.split('\n'))
        line->session.receive(message);
    reply.send({204});
}

} // namespace qd
