#include "host/storage/DataFolder.h"

#include "host/base/Field.h"
#include "host/storage/Files.h"
#include "host/storage/OwnerOnly.h"

#include <QSaveFile>
#include <QThread>

#include <filesystem>

namespace qd {
namespace {

constexpr const char* runtimeFileName = "runtime.json";
constexpr const char* lockFileName = "instance.lock";

/// Whether there was a runtime file to delete.
bool withdraw(const QDir& folder)
{
    QFile file(folder.filePath(runtimeFileName));
    return file.exists() && outlastReaders([&] { return file.remove(); });
}

/// QLockFile makes a file and then writes its owner into it, and honours one that a kill has left empty for
/// 30 s. The same goes for the second lock that it takes to clear a dead owner's.
bool clearOwnerlessLocks(const QDir& folder)
{
    bool hasCleared = false;
    for (const QString& name : folder.entryList({QString(lockFileName) + '*'}, QDir::Files)) {
        const auto isEmpty = [&] { return QFileInfo(folder.filePath(name)).size() == 0; };
        if (!isEmpty())
            continue;
        QThread::msleep(100); // Its maker may be alive, and about to write.
        hasCleared |= isEmpty() && QLockFile(folder.filePath(name)).removeStaleLockFile();
    }
    return hasCleared;
}

} // namespace

Result<> writePrivateFile(const QString& path, const QByteArray& contents)
{
    QFileInfo(path).dir().mkpath(".");
    QString problem;
    const auto write = [&] {
        // QSaveFile takes the permissions that its temporary file has, so they are set before any content.
        QSaveFile file(path);
        const bool isWritten =
            file.open(QIODevice::WriteOnly) && restrictToOwner(file) && writeAndCommit(file, contents);
        problem = file.errorString();
        return isWritten;
    };
    if (outlastReaders(write))
        return {};
    return fail(Fault::Failed, Text::tr("Cannot write %1: %2").arg(path, problem));
}

Result<> moveFile(const QString& from, const QString& to)
{
    QFileInfo(to).dir().mkpath(".");
    std::error_code problem;
    const auto rename = [&] {
        std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                                problem);
        return !problem;
    };
    if (!outlastReaders(rename)) {
        return fail(
            Fault::Failed,
            Text::tr("Cannot write %1: %2").arg(to, QString::fromLocal8Bit(problem.message().c_str())));
    }
    return {};
}

DataFolder::DataFolder(const QDir& folder) : m_folder(folder), m_lock(folder.absoluteFilePath(lockFileName))
{
}

DataFolder::~DataFolder()
{
    if (m_lock.isLocked())
        withdraw(m_folder);
}

Result<std::unique_ptr<DataFolder>> DataFolder::claim(const QString& path)
{
    const QDir folder(QDir(path).absolutePath());
    const Text unusable = Text::tr("Cannot write to the data folder %1. Is it read-only, or the disk full? "
                                   "You can choose another with --data-dir.")
                              .arg(folder.path());
    if (!folder.mkpath("."))
        return fail(Fault::Failed, unusable);
    // A folder that already holds other things is not ours to lock others out of. Our files are private
    // anyway.
    if (folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        restrictFolderToOwner(folder.path());

    std::unique_ptr<DataFolder> claimed(new DataFolder(folder));
    if (!claimed->m_lock.tryLock() && !(clearOwnerlessLocks(folder) && claimed->m_lock.tryLock())) {
        if (claimed->m_lock.error() != QLockFile::LockFailedError)
            return fail(Fault::Failed, unusable);
        return fail(Fault::Conflict, Text::tr("Quarterdeck is already running on %1.").arg(folder.path()));
    }
    claimed->m_wasLeftByCrash = withdraw(claimed->m_folder);

    // SQLite would create the file readable by all. On Unix its journal copies the file's permissions.
    if (!QFile::exists(claimed->databasePath()) && !writePrivateFile(claimed->databasePath(), {}))
        return fail(Fault::Failed, unusable);
    return claimed;
}

Result<> DataFolder::publish(const RuntimeInfo& runtime) const
{
    const Json json{{"pid", runtime.pid},
                    {"publicPort", runtime.publicPort},
                    {"privatePort", runtime.privatePort},
                    {"adminToken", runtime.adminToken}};
    return writePrivateFile(m_folder.filePath(runtimeFileName),
                            QByteArray::fromStdString(json.dump() + '\n'));
}

bool DataFolder::isPublished(const QString& path)
{
    return QDir(path).exists(runtimeFileName);
}

Error DataFolder::notRunning(const QString& path)
{
    return {Fault::Unavailable,
            Text::tr("Quarterdeck is not running on %1. Start it, or name its folder with --data-dir.")
                .arg(path)};
}

Result<RuntimeInfo> DataFolder::findRunningInstance(const QString& path)
{
    QFile file(QDir(path).filePath(runtimeFileName));
    if (!file.open(QIODevice::ReadOnly))
        return fail(notRunning(path));
    return readJsonText<RuntimeInfo>(file.readAll(), 1, [](const Field& runtime) {
        const auto port = [&](const char* name) {
            return static_cast<quint16>(runtime[name].integer(1, 65535));
        };
        return RuntimeInfo{runtime["pid"].integer(), port("publicPort"), port("privatePort"),
                           runtime["adminToken"].text().toUtf8()};
    });
}

} // namespace qd
