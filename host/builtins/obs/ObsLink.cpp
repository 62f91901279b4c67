#include "host/builtins/obs/ObsLink.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>
#include <QWebSocket>

namespace qd {
namespace {

enum ObsOp { Hello = 0, Identify = 1, Identified = 2, Happening = 5, Batch = 8, BatchResponse = 9 };
enum ObsCloseCode { AuthenticationFailed = 4009, UnsupportedRpcVersion = 4010, SessionInvalidated = 4011 };

constexpr int obsRpcVersion = 1;
/// Config, Scenes, Inputs, Outputs, SceneItems and Ui.
constexpr int obsSubscriptions = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 6 | 1 << 7 | 1 << 10;

QString hashedForObs(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toBase64();
}

/// OBS holds a message back until TCP has acknowledged the one before, which the system puts off for some 40
/// ms unless it has something to send. A pong is the one frame that needs no answer, and QWebSocket cannot
/// send one.
void acknowledgeAtOnce(QWebSocket& socket)
{
    if (auto* wire = socket.findChild<QTcpSocket*>()) {
        wire->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        wire->write(QByteArray::fromHex("8a8000000000"));
    }
}

} // namespace

ObsLink::ObsLink(Clock& clock, Listener listener) : m_clock(clock), m_listener(std::move(listener)) {}

ObsLink::~ObsLink()
{
    m_socket = nullptr; // It says goodbye as it goes, and nobody is left to hear of that.
}

void ObsLink::open(const ObsAddress& address)
{
    auto* socket = m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, &m_owner);
    m_place = address.toString();
    m_stage = Stage::Connecting;
    m_handshakeLimit = limitSilence();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->setMaxAllowedIncomingFrameSize(maxMessageBytes);
    socket->setMaxAllowedIncomingMessageSize(maxMessageBytes);

    QObject::connect(socket, &QWebSocket::connected, socket, [this, socket] {
        if (socket == m_socket)
            m_stage = Stage::Upgraded;
    });
    QObject::connect(socket, &QWebSocket::textMessageReceived, socket, [this, socket](const QString& text) {
        if (socket != m_socket)
            return;
        acknowledgeAtOnce(*socket);
        const Result<> read = readJsonText<void>(text.toUtf8(), maxDeckJsonDepth,
                                                 [this](const Field& message) { receive(message); });
        if (!read && socket == m_socket)
            lose(strangeMessage(read.error()));
    });
    const auto noteEnd = [this, socket] {
        if (socket == m_socket)
            lose(whyClosed());
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto failed = &QWebSocket::errorOccurred;
#else
    const auto failed = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#endif
    QObject::connect(socket, failed, socket, noteEnd, Qt::QueuedConnection);
    QObject::connect(socket, &QWebSocket::disconnected, socket, noteEnd, Qt::QueuedConnection);
    socket->open(QUrl("ws://" + m_place));
}

void ObsLink::dropSocket()
{
    m_handshakeLimit.cancel();
    m_pulse.cancel();
    if (QWebSocket* socket = std::exchange(m_socket, nullptr))
        socket->deleteLater();
}

void ObsLink::close(const Text& why)
{
    dropSocket();
    for (const auto& entry : std::exchange(m_pending, {}))
        entry.second.done(fail(Fault::Unavailable, why));
}

void ObsLink::lose(const ObsTrouble& trouble)
{
    dropSocket();
    const std::map<QString, Pending> unanswered = std::exchange(m_pending, {});
    m_listener.lost(trouble);
    for (const auto& entry : unanswered)
        entry.second.done(fail(Fault::Unavailable, trouble.cause));
}

bool ObsLink::isOnThisComputer() const
{
    return m_socket->peerAddress().isLoopback();
}

void ObsLink::watchPulse()
{
    m_pulse = m_clock.after(pulsePeriod, [this] {
        watchPulse();
        ask({}, [](const Result<Answers>&) {}); // An empty batch is safe even while OBS is loading.
    });
}

void ObsLink::ask(const QList<ObsRequest>& requests, Callback<Answers> done)
{
    Json listed = Json::array();
    for (const ObsRequest& request : requests)
        listed.push_back({{"requestType", request.type}, {"requestData", request.data}});
    const QString id = QString::number(++m_lastRequestId);
    m_pending.emplace(id, Pending{requests.size(), std::move(done), limitSilence()});
    send(Batch, {{"requestId", id}, {"requests", listed}});
}

void ObsLink::send(int op, const Json& data)
{
    m_socket->sendTextMessage(QString::fromStdString(Json{{"op", op}, {"d", data}}.dump()));
    m_socket->flush();
}

void ObsLink::receive(const Field& message)
{
    const qint64 op = message["op"].integer();
    const Field data = message["d"];
    if (op == Hello && m_stage == Stage::Upgraded) {
        greet(data);
    } else if (op == Identified && m_stage == Stage::Greeted) {
        m_stage = Stage::Identified;
        m_handshakeLimit.cancel();
        m_listener.identified();
    } else if (op == Happening && m_stage == Stage::Identified) {
        m_listener.event(data["eventType"].text(), data["eventData"]);
    } else if (op == BatchResponse) {
        takeAnswers(data);
    }
}

void ObsLink::greet(const Field& hello)
{
    m_stage = Stage::Greeted;
    const Field demand = hello["authentication"];
    if (!demand)
        return identify({});
    const auto answer = [this, socket = QPointer(m_socket), salt = demand["salt"].text(),
                         challenge = demand["challenge"].text()](const Result<QString>& password) {
        if (!socket || socket != m_socket)
            return;
        if (!password)
            return lose({ObsTrouble::Kind::Keychain, password.error().message});
        if (password->isEmpty()) {
            return lose({ObsTrouble::Kind::Password,
                         Text::tr("OBS wants a password. Enter it under Setup > Connections.")});
        }
        identify(hashedForObs(hashedForObs(*password + salt) + challenge));
    };
    m_handshakeLimit.cancel(); // A person may be unlocking the keychain.
    m_listener.needsPassword(answer);
}

void ObsLink::identify(const Json& authentication)
{
    m_handshakeLimit = limitSilence();
    send(Identify, withoutNulls({{"rpcVersion", obsRpcVersion},
                                 {"authentication", authentication},
                                 {"eventSubscriptions", obsSubscriptions}}));
}

void ObsLink::takeAnswers(const Field& response)
{
    const auto pending = m_pending.find(response["requestId"].text());
    if (pending == m_pending.end())
        return;
    Answers answers;
    for (const Field& result : response["results"].items()) {
        const Field status = result["requestStatus"];
        answers.push_back(
            {status["code"].smallInteger(), status["comment"].textOr(), result["responseData"]});
    }
    if (std::ssize(answers) != pending->second.count)
        response["results"].reject(Text::tr("There must be one for each request."));

    const Callback<Answers> done = std::move(pending->second.done);
    m_pending.erase(pending);
    if (const Result<> read = readJson<void>(response.json(), [&](const Field&) { done(answers); }); !read) {
        const ObsTrouble trouble = strangeMessage(read.error());
        lose(trouble);
        done(fail(Fault::Unavailable, trouble.cause));
    }
}

Timer ObsLink::limitSilence()
{
    return m_clock.after(patience, [this] {
        // Version 4 waits for the client to speak first.
        const Text cause = m_stage == Stage::Upgraded
                               ? Text::tr("What listens at %1 does not greet as OBS does. It may be too old: "
                                          "Quarterdeck needs OBS 28 or later, with obs-websocket 5.")
                               : Text::tr("OBS does not answer at %1.");
        lose({.cause = cause.arg(m_place)});
    });
}

ObsTrouble ObsLink::strangeMessage(const Error& mismatch) const
{
    return {.cause = Text::tr("What listens at %1 does not speak obs-websocket 5, which OBS has from version "
                              "28 on. %2")
                         .arg(m_place, mismatch.message)};
}

ObsTrouble ObsLink::whyClosed() const
{
    switch (static_cast<int>(m_socket->closeCode())) {
    case AuthenticationFailed:
        return {ObsTrouble::Kind::Password,
                Text::tr("OBS refused the password. Enter the right one under Setup > Connections.")};
    case SessionInvalidated:
        return {ObsTrouble::Kind::Dismissal,
                Text::tr("The connection was ended in OBS. Press one of its keys to connect again.")};
    case UnsupportedRpcVersion:
        return {.cause = Text::tr("This OBS no longer speaks the protocol that Quarterdeck knows.")};
    case QWebSocketProtocol::CloseCodeTooMuchData:
        return {.cause = Text::tr("OBS sent a message of more than %1 bytes.").arg(maxMessageBytes)};
    default:
        break;
    }
    if (m_stage != Stage::Connecting)
        return {.cause = Text::tr("OBS has closed the connection.")};
    if (m_socket->error() == QAbstractSocket::ConnectionRefusedError) {
        return {.cause = Text::tr("OBS is not running at %1, or its WebSocket server is off: the connection "
                                  "was refused.")
                             .arg(m_place)};
    }
    return {.cause =
                Text::tr("OBS cannot be reached at %1: %2").arg(m_place, inQuotes(m_socket->errorString()))};
}

} // namespace qd
