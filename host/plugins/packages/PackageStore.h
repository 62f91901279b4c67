#pragma once

#include "host/base/Background.h"
#include "host/plugins/packages/Signer.h"
#include "host/plugins/packages/StartCommand.h"

#include <stop_token>

namespace qd {

/// One version of a plugin, and what the user has decided about it.
struct StoredPlugin {
    Manifest manifest;
    Signer signer;
    bool isEnabled = true;
};

/// A package that is unpacked and verified. Its file is never read again.
struct StagedPackage : StoredPlugin {
    QString folder;
    QString program;                ///< Inside it. Empty if it has none for this computer.
    bool runsByPortableDll = false; ///< Its manifest does not offer that program for this computer.
    Text obstacle;                  ///< Why it cannot run on this computer, if it cannot.
};

/// A plugin that is no longer installed, or never quite was, and has files that are yet to be deleted.
struct UnfinishedRemoval {
    QString pluginId;
    bool deletesData = false;
};

/// The folder of installed plugins. Slow work is done in order, on a thread that starts with the first of it.
/// Staging has a thread of its own, so that no launch waits for a package to be unpacked.
///
/// A version is installed by the one step of writing its plugin's `current.json`. Whatever no such record
/// names is left over from an interruption, and is cleared by the next `load` or as an unfinished removal.
class PackageStore {
public:
    PackageStore(QString folder, QByteArray rootKey, const QProcessEnvironment& userEnvironment,
                 const Clock& clock);
    ~PackageStore() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(PackageStore)

    /// A damaged plugin is listed too, so that it can be explained and removed.
    QList<StoredPlugin> load();
    QList<UnfinishedRemoval> unfinishedRemovals() const;

    QString versionFolder(const Manifest& manifest) const;
    QString dataFolder(const QString& pluginId) const { return pluginFolder(pluginId) + "/data"; }
    bool hasData(const QString& pluginId) const;
    /// Whether this computer has what an installed version needs. Its files are not verified.
    bool canStart(const Manifest& manifest) const { return commandFor(manifest).has_value(); }

    void stage(const QString& archivePath, Callback<StagedPackage> done);
    void discard(const StagedPackage& package);
    /// Moves it to where it can run, beside the installed version.
    void place(const StagedPackage& package, Callback<> done);
    /// Makes a placed version the installed one, and deletes any other.
    void commit(const StoredPlugin& plugin, Callback<> done);
    /// Deletes a placed version that was never committed.
    void abandon(const Manifest& manifest, Callback<> done);

    void save(const StoredPlugin& plugin, Callback<> done);
    /// Uninstalls it in one step. Its files stay until `finishRemoval`, to tell a start after a crash that
    /// the database may still know of it.
    void remove(const QString& pluginId, bool deletesData, Callback<> done);
    void finishRemoval(const QString& pluginId, Callback<> done);

    /// Verifies a signed plugin once more, and makes its data folder.
    void prepareLaunch(const StoredPlugin& plugin, Callback<StartCommand> done);

private:
    QString pluginFolder(const QString& pluginId) const { return m_folder + '/' + pluginId; }
    QString recordPath(const QString& pluginId) const { return pluginFolder(pluginId) + "/current.json"; }
    QString stagingFolder() const { return m_folder + "/_staging"; }
    QString doomedFolder(const QString& pluginId) const;
    QString newStagingPath() const;

    StoredPlugin loadOne(const QString& pluginId) const;
    Result<StagedPackage> inspect(const QString& folder, const QDateTime& now) const;
    Result<Manifest> verifyInstalled(const StoredPlugin& plugin) const;
    Result<StartCommand> commandFor(const Manifest& manifest) const;
    Result<> writeRecord(const StoredPlugin& plugin) const;
    QStringList otherVersions(const QString& pluginId, const QString& kept) const;
    void clearOnceRecorded(const QString& pluginId, const QString& kept) const;
    void clear(const QString& pluginId, const QStringList& versionFolders) const;

    const QString m_folder;
    const QByteArray m_rootKey;
    const QProcessEnvironment m_userEnvironment;
    const Clock& m_clock;
    std::stop_source m_stop;
    Background m_background{"packages"};
    Background m_staging{"staging"};
};

} // namespace qd
