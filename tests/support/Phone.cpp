#include "tests/support/Phone.h"

#include "host/devices/browser/Lines.h"
#include "tests/support/Waiting.h"

#include <QNetworkReply>
#include <QWebSocketHandshakeOptions>
#include <QtEndian>

namespace qd::test {

Phone::Phone(const Instance& deck) : m_deck(deck)
{
    const HttpResponse invitation = deck.admin("POST", "/api/device-invitations");
    require(invitation.status == 201, "invite a device");
    const QUrl url(invitation.text("url"));
    code = url.fragment();
    port = static_cast<quint16>(url.port());
    m_fingerprint = invitation.text("fingerprint");
    QObject::connect(&m_network, &QNetworkAccessManager::sslErrors,
                     [this](QNetworkReply* reply, const QList<QSslError>& errors) {
                         if (isExpected(errors))
                             reply->ignoreSslErrors();
                     });
    QObject::connect(&socket, &QWebSocket::sslErrors, [this](const QList<QSslError>& errors) {
        if (isExpected(errors))
            socket.ignoreSslErrors();
    });
    QObject::connect(&socket, &QWebSocket::binaryMessageReceived, [this](const QByteArray& message) {
        m_parts += message;
        if (message.size() == SocketLine::partBytes)
            return;
        if (m_parts.isEmpty()) {
            ++m_pongs;
            return;
        }
        take(std::exchange(m_parts, {}));
        if (acknowledges)
            send({{"type", "drawn"}});
    });
}

Phone::Phone(const Instance& deck, QSize screen) : Phone(deck)
{
    require(pair().status == 201 && connect(screen) && waitUntil([this] { return updates > 0; }),
            "connect a phone");
}

bool Phone::isExpected(const QList<QSslError>& errors) const
{
    return errors.first().certificate().digest(QCryptographicHash::Sha256).toHex(':').toUpper() ==
           m_fingerprint;
}

HttpResponse Phone::request(const QByteArray& method, const QByteArray& path, const QByteArray& body)
{
    QNetworkRequest request(QString("https://127.0.0.1:%1").arg(port) + path);
    request.setRawHeader("Authorization", "Bearer " + token);
    request.setRawHeader("Content-Type", "text/plain");
    const std::unique_ptr<QNetworkReply> reply(m_network.sendCustomRequest(request, method, body));
    require(waitUntil([&] { return reply->isFinished(); }), "get an answer for a phone");
    HttpResponse response;
    response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    response.body = response.status == 0 ? QByteArray() : reply->readAll();
    return response;
}

HttpResponse Phone::pair(const QString& name)
{
    HttpResponse response = request("POST", "/device/pairing",
                                    QByteArray::fromStdString(Json{{"code", code}, {"name", name}}.dump()));
    if (response.status == 201 && response.json().contains("token")) {
        token = response.text("token").toLatin1();
        id = m_deck.admin("GET", "/api/devices").json()["devices"].back()["id"].get<QString>();
    }
    return response;
}

bool Phone::connect(QSize screen)
{
    QWebSocketHandshakeOptions options;
    options.setSubprotocols({"quarterdeck.device", token});
    socket.abort();
    keys.clear();
    m_parts.clear();
    page = {};
    socket.open(QUrl(QString("wss://127.0.0.1:%1/device/socket").arg(port)), options);
    // Qt stays in the state of connecting after a refusal.
    require(waitUntil([this] {
                return socket.state() == QAbstractSocket::ConnectedState ||
                       socket.state() == QAbstractSocket::UnconnectedState ||
                       socket.errorString().contains("401");
            }),
            "hear of a socket");
    send({{"type", "size"}, {"width", screen.width()}, {"height", screen.height()}});
    return socket.state() == QAbstractSocket::ConnectedState;
}

void Phone::send(const Json& message)
{
    socket.sendTextMessage(QString::fromStdString(message.dump()));
    socket.flush();
}

void Phone::tap(const QString& keyId)
{
    touch("down", keyId);
    touch("up", keyId);
}

void Phone::sync()
{
    const int before = m_pongs;
    send({{"type", "ping"}});
    require(waitUntil([&] { return m_pongs > before; }), "get a pong");
}

void Phone::take(const QByteArray& update)
{
    qsizetype place = 4 + qFromLittleEndian<quint32>(update.constData());
    const Json head = Json::parse(update.sliced(4, place - 4));
    for (const Json& key : head["keys"]) {
        const auto bytes = key["bytes"].get<qsizetype>();
        keys[key["id"].get<QString>()] = {key, update.sliced(std::exchange(place, place + bytes), bytes)};
    }
    page = head.value("page", page);
    isLocked = head["isLocked"].get<bool>();
    ++updates;
}

bool Phone::shows(const QString& keyId, const QString& label)
{
    return waitUntil([&] { return keys.contains(keyId) && keys[keyId].json["label"] == label; });
}

bool Phone::isOnPage(const QString& pageId)
{
    return waitUntil([&] {
        return !page.is_null() && page["pages"][page["pageIndex"].get<std::size_t>()]["id"] == pageId;
    });
}

bool Phone::isHungUp()
{
    return waitUntil([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
}

} // namespace qd::test
