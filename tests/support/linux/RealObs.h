#pragma once

#include "host/base/Json.h"
#include "tests/support/Process.h"

#include <QTemporaryDir>
#include <QWebSocket>

namespace qd::test {

/// OBS Studio itself, with a tiny canvas, settings of its own, and no sound server. It has the scenes and the
/// inputs that `ScriptedObs` starts with. It needs a display, and the network that offline.sh gives.
class RealObs {
public:
    /// Not yet running.
    explicit RealObs(QString password = {});

    quint16 port() const { return m_port; }
    QString address() const { return QString("localhost:%1").arg(m_port); }
    const QString& password() const { return m_password; }
    QString recordingsFolder() const { return m_home.filePath("recordings"); }

    /// Returns once it listens.
    void start();
    void kill();

private:
    QTemporaryDir m_home;
    quint16 m_port;
    QString m_password;
    Process m_process; ///< Last, so that it ends before its folder goes.
};

/// Another client of OBS, which shares no code with the deck's.
class ObsClient {
public:
    /// Returns once OBS is ready for requests.
    ObsClient(quint16 port, const QString& password, bool hearsEvents);

    void send(const QString& type, const Json& data = Json::object());
    /// Waits for the response's data, which is null if OBS refused.
    Json call(const QString& type, const Json& data = Json::object());

    QList<Json> events;

private:
    QList<Json> m_responses;
    int m_lastId = 0;
    bool m_isIdentified = false;
    QWebSocket m_socket;
};

} // namespace qd::test
