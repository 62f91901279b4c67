#pragma once

#include "host/base/Json.h"

#include <QPointer>
#include <QTcpServer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace qd::test {

/// Stands in for obs-websocket 5, and misbehaves to order. It answers while the test's event loop runs.
///
/// It starts with the scenes Live and Pause, the inputs Mic and Camera, of which only Mic has sound, and in
/// Live the sources Camera and Extras, a group that holds Logo.
class ScriptedObs {
public:
    ScriptedObs();
    ~ScriptedObs() { stop(); }
    Q_DISABLE_COPY_MOVE(ScriptedObs)

    QString address() const { return QString("127.0.0.1:%1").arg(m_port); }
    void start();
    /// As a crash would.
    void stop();

    /// Does what a request asks, as for another client, and sends the events. Returns the result.
    Json perform(const QString& type, const Json& data = Json::object());
    void rename(const QString& from, const QString& to);
    void raise(const QString& type, const Json& data = Json::object());
    void sendText(const QString& text);
    void closeWith(int code);
    bool isConnected() const { return m_client && m_client->isValid(); }

    struct Input {
        QString name;
        bool hasSound = false;
        bool isMuted = false;
        double gain = 1;
    };
    struct Item {
        QString holder;
        int id = 0;
        QString name;
        bool isEnabled = true;
    };

    QStringList scenes{"Live", "Pause"};
    QStringList groups{"Extras"};
    QList<Input> inputs{{"Mic", true}, {"Camera"}};
    QList<Item> items{{"Live", 1, "Camera"}, {"Live", 2, "Extras"}, {"Extras", 1, "Logo"}};
    QString program = "Live";
    QString preview;       ///< Empty outside studio mode.
    QSet<QString> running; ///< Of Record, Stream, VirtualCam and ReplayBuffer.
    bool isPaused = false;
    int milliseconds = 0; ///< That a running output has had.

    QString password;
    bool greets = true;
    bool answers = true;
    bool isReady = true;
    /// Runs once a batch's answers are made, before they are sent.
    std::function<void(const Json& requests)> beforeAnswering;

    int connections = 0;
    int batches = 0;
    int pongs = 0;
    QList<Json> requests; ///< Those that the deck has sent.

private:
    void accept();
    void receive(const Json& message);
    void identify(const Json& data);
    void send(int op, const Json& data);
    std::optional<Json> performOnScenes(const QString& type, const Json& data);
    std::optional<Json> performOnOutput(const QString& type);
    Json performOnInput(const QString& type, const Json& data);
    Json performOnItem(const QString& type, const Json& data);

    QTcpServer m_listener;
    QWebSocketServer m_server{{}, QWebSocketServer::NonSecureMode};
    quint16 m_port;
    QPointer<QWebSocket> m_client;
    int m_subscriptions = 0;
};

/// What a client sends to prove that it knows the password.
QString obsProofOf(const QString& password, const Json& authentication);

} // namespace qd::test
