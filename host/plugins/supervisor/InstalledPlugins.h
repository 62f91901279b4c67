#pragma once

#include "host/base/Clock.h"
#include "host/base/Notice.h"
#include "host/base/Result.h"
#include "host/plugins/supervisor/InstalledPlugin.h"

#include <QObject>
#include <QProcessEnvironment>

#include <memory>

namespace qd {

class Approvals;
class Configurations;
class Database;
class PluginAuth;
class PluginLogs;

/// The plugins that came as packages, and that the host runs itself.
class InstalledPlugins : public QObject {
    Q_OBJECT

public:
    /// The most that a plugin gets to exit by itself when the host quits, and the most that `stopAll` takes.
    static constexpr Duration quitGrace = 3s;
    static constexpr Duration longestQuit = quitGrace + 3s;

    struct Setup {
        QString folder;
        QByteArray rootKey;
        QProcessEnvironment userEnvironment;
        PluginAuth& auth;
        PluginLogs& logs;
        Configurations& configurations;
        Database& database;
        Approvals& approvals;
        Clock& clock;
    };

    explicit InstalledPlugins(const Setup& setup);
    ~InstalledPlugins() override;
    Q_DISABLE_COPY_MOVE(InstalledPlugins)

    /// Lists what is installed, and begins to start it.
    void start(quint16 hostPort);
    /// Gracefully, in parallel, and for good.
    void stopAll(const std::function<void()>& done);

    /// By id. A package that is being tried is listed too.
    QList<InstalledPlugin> list() const;
    bool has(const QString& id) const;
    Result<InstalledPlugin> find(const QString& id) const;

    /// Answers once the plugin runs, is held back, or was rolled back, which is an error. The outcome is also
    /// a `notice`, unless the person declined. `done` may be empty.
    InstallId install(const InstallRequest& request, Callback<InstallOutcome> done);
    /// For a caller that has left. It does nothing once there is consent.
    void withdraw(InstallId install);

    /// Answers once it runs again, or with why it does not.
    void restart(const QString& id, Callback<> done);
    /// Answers once the choice is saved, and the plugin has stopped or has had its chance to start.
    void setEnabled(const QString& id, bool isEnabled, Callback<> done);
    void remove(const QString& id, bool deletesData, Callback<> done);

    /// Whether an id that is not installed has a data folder or saved configurations.
    bool hasLeftovers(const QString& id) const;
    void deleteLeftovers(const QString& id, Callback<> done);

signals:
    void changed();
    /// Also after a first install that was rolled back, and at the start if a crash has cut either short.
    /// A removal waits for whatever is committed in direct answer to this.
    void removed(const QString& id, bool withData);
    void notice(const qd::Notice& notice);

private:
    struct Parts;

    Result<> checkChangeable(const QString& id) const;
    /// The rest of a removal, once the store has taken its one step. It ends the roster's change.
    void finishRemoval(const QString& id, bool deletesData, Callback<> done);

    std::unique_ptr<Parts> m_parts;
};

} // namespace qd
