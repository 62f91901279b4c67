#include "host/storage/Files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QThread>

namespace qd {
namespace {

constexpr qint64 maxSmallFileMebibytes = 8;

} // namespace

Result<QByteArray> readSmallFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return fail(Fault::Invalid, Text::tr("%1 is missing.").arg(info.fileName()));
    if (info.size() > maxSmallFileMebibytes << 20) {
        return fail(Fault::Invalid,
                    Text::tr("%1 is larger than %2 MiB.").arg(info.fileName(), maxSmallFileMebibytes));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Fault::Failed, Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return file.readAll();
}

bool writeAndCommit(QSaveFile& openFile, QByteArrayView contents)
{
    return openFile.write(contents.data(), contents.size()) == contents.size() && openFile.flush() &&
           openFile.commit();
}

bool leadsToAnotherComputer([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_WIN
    static const QRegularExpression share(R"(\A[\\/][\\/?])");
    return path.contains(share);
#else
    return false;
#endif
}

bool isLink(const QString& path)
{
    const QFileInfo info(path);
    return info.isSymLink() || info.isJunction();
}

bool outlastReaders(const std::function<bool()>& attempt)
{
#ifdef Q_OS_WIN
    for (const QDeadlineTimer patience(std::chrono::seconds(1)); !patience.hasExpired();
         QThread::msleep(10)) {
        if (attempt())
            return true;
    }
#endif
    return attempt();
}

void removeTree(const QString& path)
{
    // Qt's own way follows a link that it is given, and every junction that it meets.
    if (QFileInfo(path).isDir() && !isLink(path)) {
        const QDir folder(path);
        for (const QString& name : folder.entryList(
                 QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::NoSort))
            removeTree(path + '/' + name);
    }
    // To Windows a link to a folder is a folder, and a read-only file cannot be deleted.
    if (!QFile::remove(path) && !QDir().rmdir(path) && QFileInfo(path).isFile() && !isLink(path) &&
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner))
        QFile::remove(path);
}

} // namespace qd
