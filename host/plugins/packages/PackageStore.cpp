#include "host/plugins/packages/PackageStore.h"

#include "host/base/Crypto.h"
#include "host/base/Field.h"
#include "host/plugins/packages/Archive.h"
#include "host/plugins/packages/Platform.h"
#include "host/plugins/packages/Verification.h"
#include "host/plugins/protocol/Identifiers.h"
#include "host/storage/DataFolder.h"
#include "host/storage/Files.h"
#include "host/storage/OwnerOnly.h"

namespace qd {
namespace {

constexpr QFile::Permissions ownerMayRun = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
const QString doomedPrefix = "_deleting-";

QStringList foldersIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

/// None behind a link, since what is there may be anybody's.
QStringList deletableFoldersIn(const QString& folder)
{
    return isLink(folder) ? QStringList() : foldersIn(folder);
}

Result<> makePrivateFolder(const QString& path)
{
    if (QFileInfo(path).isDir() || (QDir().mkpath(path) && restrictFolderToOwner(path)))
        return {};
    return fail(Fault::Failed, Text::tr("Cannot make the folder %1. Is the disk full?").arg(path));
}

} // namespace

PackageStore::PackageStore(QString folder, QByteArray rootKey, const QProcessEnvironment& userEnvironment,
                           const Clock& clock)
    : m_folder(std::move(folder))
    , m_rootKey(std::move(rootKey))
    , m_userEnvironment(userEnvironment)
    , m_clock(clock)
{
}

QString PackageStore::versionFolder(const Manifest& manifest) const
{
    return pluginFolder(manifest.id) + "/versions/" + manifest.version;
}

bool PackageStore::hasData(const QString& pluginId) const
{
    return protocol::isPluginId(pluginId) && QFileInfo::exists(dataFolder(pluginId));
}

QString PackageStore::doomedFolder(const QString& pluginId) const
{
    return m_folder + '/' + doomedPrefix + pluginId;
}

QString PackageStore::newStagingPath() const
{
    return stagingFolder() + '/' + newUuid(m_clock.wallTime());
}

QList<StoredPlugin> PackageStore::load()
{
    QList<StoredPlugin> plugins;
    for (const QString& id : foldersIn(m_folder)) {
        if (!protocol::isPluginId(id) || !QFileInfo::exists(recordPath(id)))
            continue;
        const QString version = plugins.emplace_back(loadOne(id)).manifest.version;
        if (version.isEmpty())
            continue; // Nothing is deleted on the word of a damaged record.
        if (const QStringList leftOver = otherVersions(id, version); !leftOver.isEmpty())
            m_background.thread().post([this, id, leftOver] { clear(id, leftOver); });
    }
    for (const QString& name : deletableFoldersIn(stagingFolder()))
        m_staging.thread().post([folder = stagingFolder() + '/' + name] { removeTree(folder); });
    return plugins;
}

QList<UnfinishedRemoval> PackageStore::unfinishedRemovals() const
{
    QList<UnfinishedRemoval> removals;
    for (const QString& name : foldersIn(m_folder)) {
        const bool isDoomed = name.startsWith(doomedPrefix);
        const QString id = name.mid(isDoomed ? doomedPrefix.size() : 0);
        if (protocol::isPluginId(id) && !QFileInfo::exists(recordPath(id)) &&
            (isDoomed || !otherVersions(id, {}).isEmpty()))
            removals.append({id, isDoomed});
    }
    return removals;
}

StoredPlugin PackageStore::loadOne(const QString& pluginId) const
{
    const auto readRecord = [&](const Field& record) {
        const QString version = record["version"].text();
        return StoredPlugin{{pluginId, pluginId, Version::parse(version) ? version : QString()},
                            {record["signerId"].textOr(), record["signer"].textOr()},
                            record["enabled"].booleanOr(true)};
    };
    StoredPlugin plugin = readSmallFile(recordPath(pluginId))
                              .and_then([&](const QByteArray& bytes) {
                                  return readJsonText<StoredPlugin>(bytes, 2, readRecord);
                              })
                              .value_or(StoredPlugin{{pluginId, pluginId}});
    const Result<Manifest> manifest = readManifestIn(versionFolder(plugin.manifest));
    if (manifest && manifest->id == pluginId && manifest->version == plugin.manifest.version)
        plugin.manifest = *manifest;
    return plugin;
}

void PackageStore::stage(const QString& archivePath, Callback<StagedPackage> done)
{
    const auto job = [this, archivePath, folder = newStagingPath(), now = m_clock.wallTime()] {
        Result<StagedPackage> package =
            makePrivateFolder(m_folder)
                .and_then([&] { return makePrivateFolder(folder); })
                .and_then([&] { return unpackArchive(archivePath, folder, {}, m_stop.get_token()); })
                .and_then([&] { return inspect(folder, now); });
        if (!package && !m_stop.stop_requested()) // Quitting leaves that to the next `load`.
            removeTree(folder);
        return package;
    };
    m_staging.run<StagedPackage>(job, std::move(done));
}

Result<StagedPackage> PackageStore::inspect(const QString& folder, const QDateTime& now) const
{
    const Result<Manifest> manifest =
        checkHasManifest(folder).and_then([&] { return readManifestIn(folder); });
    if (!manifest)
        return fail(manifest.error());
    const Result<Signer> signer = verifyPackage(*manifest, folder, m_rootKey, now);
    if (!signer)
        return fail(signer.error());

    StagedPackage package{{*manifest, *signer}, folder};
    const Result<StartCommand> command =
        chooseEntrypoint(*manifest, folder).and_then([&](const Entrypoint& entrypoint) {
            package.program = entrypoint.executable.path;
            package.runsByPortableDll = !manifest->entrypoints.contains(platform::runtimeIdentifier());
            return startCommandFor(entrypoint, folder, m_userEnvironment);
        });
    if (!command) {
        if (command.error().fault != Fault::Unavailable)
            return fail(command.error());
        package.obstacle = command.error().message;
    }
    return package;
}

void PackageStore::discard(const StagedPackage& package)
{
    m_staging.thread().post([folder = package.folder] { removeTree(folder); });
}

void PackageStore::place(const StagedPackage& package, Callback<> done)
{
    const auto job = [from = package.folder, to = versionFolder(package.manifest),
                      program = package.program] {
        if (!program.isEmpty()) // An archive from Windows has no modes.
            QFile::setPermissions(from + '/' + program, ownerMayRun);
        removeTree(to);
        return moveFile(from, to).and_then([&] { return platform::flushFiles(to); });
    };
    m_background.run<void>(job, std::move(done));
}

void PackageStore::commit(const StoredPlugin& plugin, Callback<> done)
{
    const auto job = [this, plugin] {
        const Manifest& manifest = plugin.manifest;
        return platform::flushNames(pluginFolder(manifest.id) + "/versions")
            .and_then([&] { return platform::flushNames(m_folder); })
            .and_then([&] { return writeRecord(plugin); })
            .map([&] { clearOnceRecorded(manifest.id, manifest.version); });
    };
    m_background.run<void>(job, std::move(done));
}

void PackageStore::abandon(const Manifest& manifest, Callback<> done)
{
    const auto job = [this, id = manifest.id, folder = versionFolder(manifest)] {
        clear(id, {folder});
        return Result<>();
    };
    m_background.run<void>(job, std::move(done));
}

void PackageStore::save(const StoredPlugin& plugin, Callback<> done)
{
    m_background.run<void>(
        [this, plugin] {
            return writeRecord(plugin).and_then(
                [&] { return platform::flushNames(pluginFolder(plugin.manifest.id)); });
        },
        std::move(done));
}

void PackageStore::remove(const QString& pluginId, bool deletesData, Callback<> done)
{
    const auto job = [this, pluginId, deletesData]() -> Result<> {
        if (!QFileInfo::exists(pluginFolder(pluginId)))
            return {};
        if (deletesData)
            return moveFile(pluginFolder(pluginId), doomedFolder(pluginId));
        if (QFile record(recordPath(pluginId));
            !outlastReaders([&] { return record.remove() || !record.exists(); })) {
            return fail(Fault::Failed,
                        Text::tr("Cannot write %1: %2").arg(record.fileName(), record.errorString()));
        }
        return {};
    };
    m_background.run<void>(job, std::move(done));
}

void PackageStore::finishRemoval(const QString& pluginId, Callback<> done)
{
    const auto job = [this, pluginId, bin = newStagingPath()] {
        // By way of the bin, so that a file which resists deletion does not keep the removal unfinished.
        if (const QString doomed = doomedFolder(pluginId); QFileInfo::exists(doomed))
            removeTree(moveFile(doomed, bin) ? bin : doomed);
        clearOnceRecorded(pluginId, {});
        return Result<>();
    };
    m_background.run<void>(job, std::move(done));
}

void PackageStore::prepareLaunch(const StoredPlugin& plugin, Callback<StartCommand> done)
{
    const auto job = [this, plugin]() -> Result<StartCommand> {
        const Result<StartCommand> command =
            verifyInstalled(plugin).and_then([&](const Manifest& manifest) { return commandFor(manifest); });
        if (!command && command.error().fault != Fault::Unavailable) {
            return fail(
                Fault::Damaged,
                Text::tr("Its files are not as they were installed. %1").arg(command.error().message));
        }
        return makePrivateFolder(dataFolder(plugin.manifest.id)).and_then([&] { return command; });
    };
    m_background.run<StartCommand>(job, std::move(done));
}

Result<StartCommand> PackageStore::commandFor(const Manifest& manifest) const
{
    const QString folder = versionFolder(manifest);
    return chooseEntrypoint(manifest, folder).and_then([&](const Entrypoint& entrypoint) {
        return startCommandFor(entrypoint, folder, m_userEnvironment);
    });
}

Result<Manifest> PackageStore::verifyInstalled(const StoredPlugin& plugin) const
{
    const QString folder = versionFolder(plugin.manifest);
    Result<Manifest> manifest = readManifestIn(folder);
    if (manifest && (manifest->id != plugin.manifest.id || manifest->version != plugin.manifest.version))
        return fail(Fault::Damaged, Text::tr("The manifest is that of another plugin or version."));
    if (!manifest || plugin.signer.isNobody())
        return manifest;
    // A signature without a date was judged when it was installed, and does not expire afterwards.
    const Result<Signer> signer = verifyPackage(*manifest, folder, m_rootKey, std::nullopt);
    if (!signer)
        return fail(signer.error());
    if (signer->id != plugin.signer.id) {
        return fail(Fault::Damaged,
                    Text::tr("It is no longer signed by %1.").arg(inQuotes(plugin.signer.name)));
    }
    return manifest;
}

Result<> PackageStore::writeRecord(const StoredPlugin& plugin) const
{
    const Json record{{"version", plugin.manifest.version},
                      {"enabled", plugin.isEnabled},
                      {"signer", plugin.signer.name},
                      {"signerId", plugin.signer.id}};
    return writePrivateFile(recordPath(plugin.manifest.id),
                            QByteArray::fromStdString(withoutBlanks(record).dump() + '\n'));
}

QStringList PackageStore::otherVersions(const QString& pluginId, const QString& kept) const
{
    const QString versions = pluginFolder(pluginId) + "/versions";
    QStringList folders;
    for (const QString& version : deletableFoldersIn(versions)) {
        if (version != kept)
            folders << versions + '/' + version;
    }
    return folders;
}

// Until the record's change is on disk, a loss of power would bring back one that names the other version.
void PackageStore::clearOnceRecorded(const QString& pluginId, const QString& kept) const
{
    if (platform::flushNames(pluginFolder(pluginId)))
        clear(pluginId, otherVersions(pluginId, kept));
}

void PackageStore::clear(const QString& pluginId, const QStringList& versionFolders) const
{
    for (const QString& folder : versionFolders)
        removeTree(folder);
    if (QFileInfo::exists(recordPath(pluginId)))
        return;
    // Each goes only if it is empty.
    for (const QString& folder :
         {pluginFolder(pluginId) + "/versions", dataFolder(pluginId), pluginFolder(pluginId)})
        QDir().rmdir(folder);
}

} // namespace qd
