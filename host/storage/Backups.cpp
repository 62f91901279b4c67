#include "host/storage/Backups.h"

#include "host/storage/Migrations.h"

#include <QSet>

namespace qd {
namespace {

// A name starts with a serial number, so that a wrong clock cannot change which backup is the newest.
constexpr int serialDigits = 8;
const QString backupTimeFormat = "yyyy-MM-dd'T'HH-mm-sst";

void removeDatabase(const QString& path)
{
    for (const QString& file : filesOfDatabase(path))
        QFile::remove(file);
}

/// Keeps the newest few, and the last of each of the latest hours and days that have any.
void thinOut(const QList<Backup>& backups)
{
    constexpr qsizetype keptNewest = 4;
    constexpr qsizetype keptHours = 4;
    constexpr qsizetype keptDays = 7;
    QSet<qint64> hours;
    QSet<qint64> days;
    const auto isFirstOf = [](QSet<qint64>& periods, qint64 period, qsizetype most) {
        const bool isFirst = periods.size() < most && !periods.contains(period);
        if (isFirst)
            periods.insert(period);
        return isFirst;
    };
    for (qsizetype i = 0; i < backups.size(); ++i) {
        const qint64 hour = backups[i].time.toSecsSinceEpoch() / 3600;
        const bool standsForItsHour = isFirstOf(hours, hour, keptHours);
        const bool standsForItsDay = isFirstOf(days, hour / 24, keptDays);
        if (i >= keptNewest && !standsForItsHour && !standsForItsDay)
            removeDatabase(backups[i].path);
    }
}

Result<> takeBackup(const DataFolder& folder, const QDateTime& now)
{
    const QDir home = folder.backups();
    const QString unfinished = home.filePath("unfinished");
    const auto tidyUp = [&] { removeDatabase(unfinished); };
    tidyUp();
    const auto tidyUpAfterwards = qScopeGuard(tidyUp);
    const QString newest = QFileInfo(backupsIn(folder).value(0).path).fileName();
    const QString name = QString("%1-%2.sqlite")
                             .arg(newest.left(serialDigits).toLongLong() + 1, serialDigits, 10, QChar('0'))
                             .arg(now.toUTC().toString(backupTimeFormat));
    return writePrivateFile(unfinished, {})
        .and_then([&] { return Database::openToRead(folder.databasePath()); })
        .and_then([&](const auto& source) {
            return source->read({"VACUUM INTO ?", {unfinished}});
        })
        // Opening it checks it, and puts it on the disk.
        .and_then(
            [&](const auto&) { return Database::open(unfinished, migrations()).map([](const auto&) {}); })
        .and_then([&] { return moveFile(unfinished, home.filePath(name)); })
        .map([&] { thinOut(backupsIn(folder)); });
}

} // namespace

QList<Backup> backupsIn(const DataFolder& folder)
{
    QList<Backup> backups;
    for (const QFileInfo& file :
         folder.backups().entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        // Whatever else somebody has put here is neither used nor deleted.
        const QDateTime time = QDateTime::fromString(file.baseName().mid(serialDigits + 1), backupTimeFormat);
        if (time.isValid())
            backups.append({file.filePath(), time});
    }
    return backups;
}

Backups::Backups(const DataFolder& folder, Database& database, Clock& clock)
    : m_folder(folder)
    , m_database(database)
    , m_clock(clock)
{
    connect(&database, &Database::changing, this, &Backups::noteChange);
    connect(&database, &Database::accessWithdrawn, this, &Backups::withdrawAccess);
    if (folder.wasLeftByCrash())
        noteChange();
}

Backups::~Backups()
{
    if (m_isOwed && m_database.commitNow({}))
        takeNow({});
}

void Backups::takeNow(Callback<> done)
{
    m_isOwed = false;
    m_thread.run<void>(
        [this, now = m_clock.wallTime()] {
            return catchUpOnWithdrawals().and_then([&] { return takeBackup(m_folder, now); });
        },
        std::move(done));
}

void Backups::noteChange()
{
    m_isOwed = true;
    if (!m_timer.isPending())
        m_timer = m_clock.after(delay, [this] { takeIfOwed(); });
}

void Backups::takeIfOwed()
{
    if (!m_isOwed)
        return;
    m_timer = m_clock.after(spacing, [this] { takeIfOwed(); });
    takeNow([this](const Result<>& taken) {
        if (!taken) {
            m_isOwed = true;
            emit failed(taken.error());
        }
    });
}

/// So that falling back on a backup cannot bring back a revoked token or a forgotten secret.
void Backups::withdrawAccess(const QList<Statement>& statements)
{
    const auto withdraw = [this, statements] {
        m_unwithdrawn += statements;
        return catchUpOnWithdrawals();
    };
    m_thread.run<void>(withdraw, [this](const Result<>& withdrawn) {
        if (!withdrawn) {
            noteChange();
            emit failed(withdrawn.error());
        }
    });
}

Result<> Backups::catchUpOnWithdrawals()
{
    Result<> outcome;
    for (const Backup& backup : m_unwithdrawn.isEmpty() ? QList<Backup>() : backupsIn(m_folder)) {
        const Result<> withdrawn =
            Database::open(backup.path, migrations()).and_then([&](const auto& database) {
                return database->commitNow(m_unwithdrawn);
            });
        if (!withdrawn && withdrawn.error().fault != Fault::Damaged)
            outcome = withdrawn;
    }
    if (outcome)
        m_unwithdrawn.clear();
    return outcome;
}

} // namespace qd
