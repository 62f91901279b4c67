// A managed plugin for the tests. It offers `greet(name = "world")`, which prints a greeting, and `leave`,
// which drops its socket and stays alive.
//
// Its arguments, and the words in the file `modes` of its data folder, make it misbehave:
//   crash          exits with 3 at once
//   never-connect  opens no session
//   healthy        answers health checks
//   deaf           ignores the close code 4004, and the request to exit, at which it otherwise exits with 5
//   child          starts a process that tries to outlive it
//   flood          prints without end, and at each ping notes how many bytes it has got rid of
// It notes each launch in `launch.json`, and what it is told in `events`.

#include "tests/managed-plugin/Family.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcessEnvironment>
#include <QSaveFile>
#include <QTcpServer>
#include <QTimer>
#include <QUuid>
#include <QWebSocket>
#include <QWebSocketHandshakeOptions>

#include <atomic>
#include <csignal>
#include <thread>
#include <unistd.h>

namespace {

std::atomic<qint64> floodedBytes;

QString setting(const QString& name)
{
    return qEnvironmentVariable(qPrintable("MACRO_DECK_PLUGIN_" + name));
}

QString dataFile(const QString& name)
{
    return setting("DATA_DIRECTORY") + '/' + name;
}

void say(const QString& line)
{
    QTextStream(stdout) << line << Qt::endl;
}

void note(const QString& event)
{
    QFile events(dataFile("events"));
    if (events.open(QIODevice::Append))
        events.write(event.toUtf8() + '\n');
}

/// The request is SIGTERM, or Ctrl+C on Windows.
void handleRequestToExit(bool isDeaf)
{
    constexpr int exitCode = 5;
    for (const int number : {SIGTERM, SIGINT}) {
        (void)std::signal(
            number, isDeaf ? SIG_IGN : +[](int) { std::_Exit(exitCode); });
    }
}

/// Takes half a second over the request to exit.
void tidyUpOnRequest(QTimer& timer)
{
    static std::atomic_bool isAsked = false;
    (void)std::signal(SIGTERM, [](int) { isAsked = true; });
    timer.callOnTimeout([ticks = 0]() mutable {
        if (isAsked && ++ticks == 5) {
            note("tidied");
            QCoreApplication::quit();
        }
    });
    timer.start(100);
}

void noteLaunch(qint64 childId)
{
    QJsonObject environment;
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        environment[name] = qEnvironmentVariable(qPrintable(name));
    const QJsonObject launch{{"pid", QCoreApplication::applicationPid()},
                             {"parentPid", parentProcessId()},
                             {"childPid", childId},
                             {"folder", QDir::currentPath()},
                             {"arguments", QJsonArray::fromStringList(QCoreApplication::arguments().mid(1))},
                             {"environment", environment}};
    QSaveFile file(dataFile("launch.json"));
    if (file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(launch).toJson()) > 0 && file.commit())
        note("launched");
}

void answerHealthChecks(QTcpServer& server)
{
    server.listen(QHostAddress::LocalHost, QUrl(qEnvironmentVariable("ASPNETCORE_URLS")).port());
    QObject::connect(&server, &QTcpServer::newConnection, [&server] {
        QTcpSocket* caller = server.nextPendingConnection();
        QObject::connect(caller, &QTcpSocket::disconnected, caller, &QObject::deleteLater);
        QObject::connect(caller, &QTcpSocket::readyRead, [caller] {
            const QByteArray path = caller->readAll().split(' ').value(1);
            caller->write("HTTP/1.1 204 No Content\r\n\r\n");
            caller->flush();
            note("probed " + path);
        });
    });
}

class Connection {
public:
    explicit Connection(bool isDeaf) : m_isDeaf(isDeaf) {}

    void open()
    {
        const QJsonObject versions{{"minimum", 1}, {"maximum", 3}};
        QJsonArray capabilities;
        for (const char* id : {"greet", "leave"})
            capabilities << QJsonObject{{"kind", "actions"}, {"localId", id}, {"versionRange", versions}};
        QNetworkRequest request(setting("HOST_URL") + "/api/plugins/sessions");
        request.setRawHeader("Content-Type", "application/json");
        request.setRawHeader("X-MacroDeck-Plugin-Id", setting("ID").toUtf8());
        request.setRawHeader("X-MacroDeck-Plugin-Secret", setting("SECRET").toUtf8());
        const QJsonObject body{
            {"requestedVersion", versions}, {"capabilities", capabilities}, {"declaredName", "Greeter"}};
        QNetworkReply* reply = m_network.post(request, QJsonDocument(body).toJson());
        QObject::connect(reply, &QNetworkReply::finished, &m_socket,
                         [this, reply] { openSocket(QJsonDocument::fromJson(reply->readAll())); });
    }

private:
    void openSocket(const QJsonDocument& grant)
    {
        QObject::connect(&m_socket, &QWebSocket::connected, [this, grant] {
            send("session.hello",
                 {{"protocolVersion", grant["negotiatedVersion"]}, {"sessionId", grant["sessionId"]}});
        });
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived,
                         [this](const QString& text) { take(QJsonDocument::fromJson(text.toUtf8())); });
        QObject::connect(&m_socket, &QWebSocket::disconnected, [this] {
            constexpr int stopped = 4004;
            const int code = m_socket.closeCode();
            note("closed " + QString::number(code));
            if (code == stopped && !m_isDeaf)
                QCoreApplication::quit();
        });
        QNetworkRequest upgrade(setting("HOST_URL").replace("http", "ws") + "/plugins/ws");
        upgrade.setRawHeader("Authorization", "Bearer " + grant["sessionToken"].toString().toUtf8());
        QWebSocketHandshakeOptions options;
        options.setSubprotocols({"macrodeck.plugin.v1"});
        m_socket.open(upgrade, options);
    }

    void take(const QJsonDocument& message)
    {
        if (message["type"] == "session.ping") {
            send("session.pong", {}, message["id"]);
            m_socket.flush();
            if (floodedBytes > 0)
                note("flooded " + QString::number(floodedBytes));
            note("pinged");
        } else if (message["type"] == "session.goodbye") {
            note("goodbye");
        } else if (message["type"] == "capability.invoke") {
            send("capability.result", {{"data", invoke(message["payload"])}}, message["id"]);
        }
    }

    QJsonObject invoke(const QJsonValue& call)
    {
        if (call["operation"] == "describe") {
            const QJsonObject name{
                {"name", "name"}, {"type", "String"}, {"label", "Name"}, {"defaultValue", "world"}};
            return {{"actions", QJsonArray{QJsonObject{{"localId", "greet"},
                                                       {"name", "Greet"},
                                                       {"parameters", QJsonArray{name}}},
                                           QJsonObject{{"localId", "leave"}, {"name", "Leave"}}}}};
        }
        if (call["localId"] == "leave") {
            QMetaObject::invokeMethod(
                &m_socket, [this] { m_socket.close(); }, Qt::QueuedConnection);
        } else {
            say("Hello, " + call["arguments"]["parameters"]["name"].toString() + '!');
        }
        return {{"accepted", false}};
    }

    void send(const char* type, const QJsonObject& payload,
              const QJsonValue& correlationId = QJsonValue::Undefined)
    {
        QJsonObject envelope{
            {"type", type}, {"id", QUuid::createUuid().toString(QUuid::WithoutBraces)}, {"payload", payload}};
        envelope.insert("correlationId", correlationId);
        m_socket.sendTextMessage(QJsonDocument(envelope).toJson(QJsonDocument::Compact));
    }

    bool m_isDeaf;
    QNetworkAccessManager m_network;
    QWebSocket m_socket;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    QStringList modes = QCoreApplication::arguments();
    idleIfStrayChild(modes);
    if (QFile file(dataFile("modes")); file.open(QIODevice::ReadOnly))
        modes << QString(file.readAll()).simplified().split(' ');

    handleRequestToExit(modes.contains("deaf"));
    QTimer tidying;
    if (modes.contains("tidy"))
        tidyUpOnRequest(tidying);
    const qint64 childId = modes.contains("child") ? startStrayChild() : 0;
    QTcpServer health;
    if (modes.contains("healthy"))
        answerHealthChecks(health);
    say("Starting with the secret " + setting("SECRET"));
    noteLaunch(childId);
    if (modes.contains("crash")) {
        QTextStream(stderr) << "Something is badly wrong"; // With no end of line.
        return 3;
    }
    if (modes.contains("flood")) {
        std::thread([] {
            const QByteArray lines = QByteArray("Chatter\n").repeated(1000);
            while (write(STDERR_FILENO, lines.data(), lines.size()) > 0)
                floodedBytes += lines.size();
        }).detach();
    }
    Connection connection(modes.contains("deaf"));
    if (!modes.contains("never-connect"))
        connection.open();
    return QCoreApplication::exec();
}
