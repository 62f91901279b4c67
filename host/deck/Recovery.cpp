#include "host/deck/Recovery.h"

#include "host/base/Log.h"
#include "host/deck/DeckStore.h"
#include "host/deck/FirstRunDeck.h"
#include "host/storage/Backups.h"
#include "host/storage/Migrations.h"

#include <QLocale>

namespace qd {
namespace {

/// Unless it `mayBeNew`, a database that has no deck counts as damaged.
Result<OpenedDeck> openDeckIn(const QString& path, bool mayBeNew = false)
{
    Result<std::unique_ptr<Database>> database = Database::open(path, migrations());
    if (!database)
        return fail(database.error());
    const Result<std::optional<Deck>> saved = loadDeck(**database);
    if (!saved)
        return fail(saved.error());
    if (*saved)
        return OpenedDeck{std::move(*database), **saved};
    if (!mayBeNew)
        return fail(Fault::Damaged, Text::tr("It holds no deck."));
    const Deck first = firstRunDeck();
    return (*database)->commitNow(statementsToReplace(first)).map([&] {
        return OpenedDeck{std::move(*database), first};
    });
}

/// Whatever else is wrong with the file.
std::optional<Deck> readableDeckIn(const QString& path)
{
    return Database::openToRead(path)
        .and_then([](const auto& database) { return rescueDeck(*database); })
        .value_or(std::nullopt);
}

bool isAhead(const Deck& one, const Deck& other)
{
    return one.rev() > other.rev() || one.revisions().automations > other.revisions().automations;
}

Result<OpenedDeck> openIfSound(const DataFolder& folder)
{
    const QString path = folder.databasePath();
    const QList<Backup> backups = backupsIn(folder);
    // SQLite would take a file cut this short for a new one, write over it, and delete its journal.
    constexpr qint64 smallestDatabase = 512;
    const qint64 size = QFileInfo(path).size();
    if (size < smallestDatabase && (size > 0 || QFileInfo(path + "-wal").size() > 0 || !backups.isEmpty()))
        return fail(Fault::Damaged, Text::tr("It holds no deck."));

    Result<OpenedDeck> opened = openDeckIn(path, backups.isEmpty());
    // A file that has lost its journal looks sound, but is behind.
    if (opened && folder.wasLeftByCrash() && !backups.isEmpty()) {
        if (const Result<OpenedDeck> newest = openDeckIn(backups.first().path);
            newest && isAhead(newest->deck, opened->deck))
            return fail(Fault::Damaged, Text::tr("It is older than its backup."));
    }
    return opened;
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

/// Fills the empty file at `path`, and says with what.
Result<Text> copyNewestGoodBackup(const DataFolder& folder, const QString& path, const QDir& shelf)
{
    for (const Backup& backup : backupsIn(folder)) {
        const Result<OpenedDeck> good = openDeckIn(backup.path);
        if (good) {
            return good->database->read({"VACUUM INTO ?", {path}}).map([&](const auto&) {
                return Text::tr("This is the backup of %1; later changes are missing.")
                    .arg(QLocale().toString(backup.time.toLocalTime(), QLocale::ShortFormat));
            });
        }
        if (const Result<> moved =
                good.error().fault == Fault::Damaged ? setAside(backup.path, shelf) : fail(good.error());
            !moved)
            return fail(moved.error());
    }
    return Text::tr("There was no good backup, so Quarterdeck has started afresh.");
}

/// Makes the best database that can be had at `path`, and says what it holds.
Result<Text> buildReplacement(const DataFolder& folder, const QString& path, const QDir& shelf)
{
    for (const QString& leftOver : filesOfDatabase(path))
        QFile::remove(leftOver);
    const Result<Text> origin =
        writePrivateFile(path, {}).and_then([&] { return copyNewestGoodBackup(folder, path, shelf); });
    const Result<OpenedDeck> replacement =
        origin.and_then([&](const Text&) { return openDeckIn(path, true); });
    if (!replacement)
        return fail(replacement.error());

    // Damage elsewhere in the file often leaves the deck whole. The history goes, since it leads back from
    // another deck.
    const std::optional<Deck> rescued =
        QFileInfo(folder.databasePath()).size() > 1 ? readableDeckIn(folder.databasePath()) : std::nullopt;
    if (!rescued || !isAhead(*rescued, replacement->deck))
        return origin;
    const QList<Statement> statements =
        statementsToReplace(*rescued) + QList{Statement{"DELETE FROM history"}};
    // Nothing may be left in the journal, which does not move with the file.
    return replacement->database->commitNow(statements)
        .and_then([&] { return replacement->database->read({"PRAGMA wal_checkpoint"}); })
        .map([](const auto&) {
            return Text::tr("Your keys and automations were rescued from it. The history is lost, and the "
                            "latest variables, tokens and secrets may be missing.");
        });
}

} // namespace

Result<OpenedDeck> openOrRecover(const DataFolder& folder, const QDateTime& now)
{
    Result<OpenedDeck> opened = openIfSound(folder);
    if (opened) // If this fails, the next start is only slower.
        std::ignore = opened->database->commitNow(statementsToReseal(opened->deck));
    if (opened || opened.error().fault != Fault::Damaged)
        return opened;
    qCWarning(logStorage).noquote() << opened.error().message.english();

    // The damaged file stays where it is until its replacement is whole, so that a failure here can be tried
    // again.
    const QString path = folder.databasePath();
    const QString unfinished = path + ".unfinished";
    const QDir shelf = newShelf(folder, now);
    const Result<Text> origin = buildReplacement(folder, unfinished, shelf);
    opened = origin.and_then([&](const Text&) { return setAside(path, shelf); })
                 .and_then([&] { return moveFile(unfinished, path); })
                 .and_then([&] { return openDeckIn(path); });
    if (opened) {
        opened->recovery = Text::tr("The saved deck was damaged. %1 The damaged file is kept in %2.")
                               .arg(*origin, shelf.path());
    }
    return opened;
}

} // namespace qd
