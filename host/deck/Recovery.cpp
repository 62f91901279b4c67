#include "host/deck/Recovery.h"

#include "host/base/Log.h"
#include "host/deck/DeckStore.h"
#include "host/deck/FirstRunDeck.h"
#include "host/storage/Backups.h"
#include "host/storage/Migrations.h"

#include <QLocale>

namespace qd {
namespace {

/// Without a `fallback`, a database that has no deck counts as damaged.
Result<OpenedDeck> openDeckIn(const QString& path, Deck (*fallback)())
{
    Result<std::unique_ptr<Database>> database = Database::open(path, migrations());
    if (!database)
        return fail(database.error());
    const Result<std::optional<Deck>> saved = loadDeck(**database);
    if (!saved)
        return fail(saved.error());
    if (*saved)
        return OpenedDeck{std::move(*database), **saved};
    if (!fallback)
        return fail(Fault::Damaged, Text::tr("It holds no deck."));
    const Deck first = fallback();
    return (*database)->commitNow(statementsToReplace(first)).map([&] {
        return OpenedDeck{std::move(*database), first};
    });
}

Result<> setAside(const QString& databasePath, const QDir& shelf)
{
    Result<> moved;
    for (const QString& file : filesOfDatabase(databasePath)) {
        if (moved && QFile::exists(file))
            moved = moveFile(file, shelf.filePath(QFileInfo(file).fileName()));
    }
    return moved;
}

QDir newShelf(const DataFolder& folder, const QDateTime& now)
{
    const QString stem = folder.path() + "/damaged/" + now.toLocalTime().toString("yyyy-MM-dd'T'HH-mm-ss");
    QString path = stem;
    for (int attempt = 2; QFile::exists(path); ++attempt)
        path = stem + '-' + QString::number(attempt);
    return path;
}

/// Damage elsewhere in the file often leaves the deck whole, and newer than any backup's.
std::optional<Deck> salvageDeck(const QString& path)
{
    return Database::openToRead(path)
        .and_then([](const auto& database) { return loadDeck(*database); })
        .value_or(std::nullopt);
}

Result<OpenedDeck> openCopyOf(const Backup& backup, const DataFolder& folder)
{
    const QString unfinished = folder.databasePath() + ".unfinished";
    QFile::remove(unfinished);
    return openDeckIn(backup.path, nullptr)
        .and_then([&](const OpenedDeck& good) {
            return writePrivateFile(unfinished, {}).and_then([&] {
                return good.database->read({"VACUUM INTO ?", {unfinished}});
            });
        })
        .and_then([&](const auto&) { return moveFile(unfinished, folder.databasePath()); })
        .and_then([&] { return openDeckIn(folder.databasePath(), nullptr); });
}

Result<OpenedDeck> openNewestGoodBackup(const DataFolder& folder, const QDir& shelf)
{
    for (const Backup& backup : backupsIn(folder)) {
        Result<OpenedDeck> opened = openCopyOf(backup, folder);
        if (opened) {
            opened->recovery = Text::tr("This is the backup of %1; later changes are missing.")
                                   .arg(QLocale().toString(backup.time.toLocalTime(), QLocale::ShortFormat));
        }
        if (opened || opened.error().fault != Fault::Damaged)
            return opened;
        if (const Result<> moved = setAside(backup.path, shelf); !moved)
            return fail(moved.error());
    }
    Result<OpenedDeck> fresh = writePrivateFile(folder.databasePath(), {}).and_then([&] {
        return openDeckIn(folder.databasePath(), firstRunDeck);
    });
    if (fresh)
        fresh->recovery = Text::tr("There was no good backup, so Quarterdeck has started afresh.");
    return fresh;
}

/// The history goes, since it leads back from another deck.
Result<> adoptIfNewer(const Deck& salvaged, OpenedDeck& opened)
{
    if (salvaged.rev() <= opened.deck.rev() &&
        salvaged.revisions().automations <= opened.deck.revisions().automations)
        return {};
    return opened.database->commitNow(statementsToReplace(salvaged) << Statement{"DELETE FROM history"})
        .map([&] {
            opened.deck = salvaged;
            opened.recovery =
                Text::tr("Your keys and automations were rescued from it. The history is lost, and the "
                         "latest variables, tokens and secrets may be missing.");
        });
}

} // namespace

Result<OpenedDeck> openOrRecover(const DataFolder& folder, const QDateTime& now)
{
    const QString path = folder.databasePath();
    // SQLite would take an emptied file for a new one, and delete its journal.
    const bool hasVanished =
        QFileInfo(path).size() == 0 && (QFileInfo(path + "-wal").size() > 0 || !backupsIn(folder).isEmpty());
    if (!hasVanished) {
        Result<OpenedDeck> opened = openDeckIn(path, firstRunDeck);
        if (opened || opened.error().fault != Fault::Damaged)
            return opened;
        qCWarning(logStorage).noquote() << opened.error().message.english();
    }

    const std::optional<Deck> salvaged = hasVanished ? std::nullopt : salvageDeck(path);
    const QDir shelf = newShelf(folder, now);
    Result<OpenedDeck> opened =
        setAside(path, shelf).and_then([&] { return openNewestGoodBackup(folder, shelf); });
    if (!opened)
        return opened;
    if (const Result<> adopted = salvaged ? adoptIfNewer(*salvaged, *opened) : Result<>(); !adopted)
        return fail(adopted.error());
    opened->recovery = Text::tr("The saved deck was damaged. %1 The damaged file is kept in %2.")
                           .arg(opened->recovery, shelf.path());
    return opened;
}

} // namespace qd
