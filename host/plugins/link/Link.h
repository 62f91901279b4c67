#pragma once

#include "host/plugins/diagnostics/PluginLogs.h"
#include "host/plugins/link/Configurations.h"
#include "host/plugins/link/PluginNews.h"
#include "host/plugins/link/Readings.h"
#include "host/plugins/link/Translations.h"
#include "host/plugins/protocol/Invocations.h"
#include "host/surfaces/Surfaces.h"

namespace qd {

class DeviceHost;
class Layouts;
class ScreenLock;

/// What every plugin shares.
struct PluginServices {
    Catalogue& catalogue;
    Engine& engine;
    Surfaces& surfaces;
    DeviceHost& devices;
    Layouts& layouts;
    Configurations& configurations;
    PluginLogs& logs;
    PluginNews& news;
    ScreenLock& screenLock;
    Background& background;
    Clock& clock;
    bool hasWindow;
};

struct PluginCall {
    std::string_view kind;
    const char* operation;
    Json arguments;
    QString localId = "provider";
    protocol::Urgency urgency = protocol::Urgency::Urgent;

    PluginCall asRoutine() &&
    {
        urgency = protocol::Urgency::Routine;
        return std::move(*this);
    }
};

/// The way to one plugin, connected or not, and what all its capabilities have in common. It lasts as long as
/// the host, so whatever waits for an answer can refer to it.
class Link {
public:
    Link(QString pluginId, const PluginServices& shared);
    Q_DISABLE_COPY_MOVE(Link)

    void attach(protocol::Channel& channel, protocol::Invocations& invocations);
    void detach();
    bool isConnected() const { return m_invocations != nullptr; }
    bool isRunningAction(const QString& callId) const;

    /// Returns the call's id. An error never quotes a secret that the plugin was given.
    QString call(PluginCall request, Callback<Json> done);
    /// `read` runs inside `readJson`.
    template <typename T, typename Reader>
    void ask(PluginCall request, Reader read, Callback<T> done)
    {
        call(std::move(request), [this, read = std::move(read), done = std::move(done)](
                                     const Result<Json>& data) { done(readAnswer<T>(data, read)); });
    }
    template <typename T, typename Reader>
    Result<T> readAnswer(const Result<Json>& data, const Reader& read) const
    {
        return data.and_then([&](const Json& json) {
            return readJson<T>(json, read).map_error([this](const Error& problem) {
                return masked(problem);
            });
        });
    }
    /// Without the plugin's secrets.
    Text masked(const Text& text) const;
    Error masked(const Error& problem) const { return {problem.fault, masked(problem.message)}; }
    /// For an action: it is cancelled with its run, and what is known of the plugin is then outdated.
    void run(PluginCall request, const ActionCall& action, Callback<Json> done);
    /// `take` reads each answer into the variables with these names. If it cannot, they are in doubt.
    PollPtr poll(Duration interval, PluginCall request, const QStringList& names,
                 const std::function<void(const Field&)>& take);
    // Both do nothing while disconnected.
    /// False if it is too large.
    bool send(protocol::Envelope message) { return !m_channel || m_channel->send(std::move(message)); }
    /// The payload of a `host.state`.
    void push(const JsonText& state);

    /// Those that it may see. What a package has left is not for whoever next claims its id in Developer
    /// Mode.
    QList<Configuration> configurations() const;
    Result<Configuration> configuration(const QString& configurationId) const;

    /// Decodes an image on another thread. Null if it is none, or empty.
    void borrowPicture(const QByteArray& image, const std::function<void(const HeldIcon&)>& done);
    QString variableName(const QString& localName) const { return id + '.' + localName; }
    /// Shows it under the plugin's name, and logs it. Only a plugin's last few notices stay.
    void notify(const Notice& notice);
    /// For a failure that no run is there to show.
    void report(const Error& problem) { notify({Notice::Level::Error, problem.message, id + " failed"}); }
    /// Unless a lost connection is the cause, which is no news.
    void warnUnread(const QString& what, const Error& cause);
    /// Says it once, however often in a row it happens.
    void warn(const Text& problem);

    const QString id;
    const PluginServices services;
    QString name;
    bool isManaged = true; ///< As of its last connection.
    Translations texts;
    Readings readings;

private:
    protocol::Channel* m_channel = nullptr;
    protocol::Invocations* m_invocations = nullptr;
    Text m_lastWarning;
    QStringList m_noticeSubjects;
};

} // namespace qd
