#include "host/storage/Files.h"
#include "host/storage/Migrations.h"
#include "tests/runner/Suite.h"

#include <thread>

namespace qd::test {

class StorageTest : public QObject {
    Q_OBJECT

    const QStringList m_first{"CREATE TABLE notes (body TEXT NOT NULL)", "INSERT INTO notes VALUES ('kept')"};
    const QStringList m_second{"ALTER TABLE notes ADD COLUMN stars INTEGER DEFAULT 3"};

private slots:
    void onlyMissingMigrationsAreApplied()
    {
        const QTemporaryDir folder;
        QVERIFY(Database::open(folder.filePath("db"), {m_first}));
        const auto upgraded = Database::open(folder.filePath("db"), {m_first, m_second});
        QCOMPARE((*upgraded)->read({"SELECT body, stars FROM notes"}).value(), (QList<Row>{{"kept", 3}}));
    }

    void aFailedMigrationLeavesTheOldVersion()
    {
        const QTemporaryDir folder;
        QVERIFY(Database::open(folder.filePath("db"), {m_first}));
        QVERIFY(!Database::open(folder.filePath("db"), {m_first, m_second, {"NOT SQL"}}));
        QCOMPARE((*Database::open(folder.filePath("db"), {m_first}))->read({"SELECT * FROM notes"}).value(),
                 QList<Row>{{"kept"}});
    }

    void aNewerFileIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        QVERIFY(Database::open(folder.filePath("db"), {m_first, m_second}));
        const QByteArray before = contentsOf(folder.filePath("db"));
        VERIFY_CONTAINS(Database::open(folder.filePath("db"), {m_first}).error().message.english(), "newer");
        QCOMPARE(contentsOf(folder.filePath("db")), before);
    }

    void aDamagedFileIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("db"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(8192, '\0')) && file.flush());
        VERIFY_CONTAINS(Database::open(file.fileName(), migrations()).error().message.english(),
                        "not a database");
        QCOMPARE(contentsOf(file.fileName()), QByteArray(8192, '\0'));
    }

    void aRollbackJournalThatAKillLeftIsRolledBack()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), {m_first}).value();
        for (const char* sql : {"PRAGMA journal_mode = DELETE", "PRAGMA cache_size = 1", "BEGIN",
                                "INSERT INTO notes VALUES (hex(zeroblob(100000)))"})
            QVERIFY(database->read({sql}));
        for (const QString suffix : {"", "-journal"})
            writeFile(folder.filePath("left" + suffix), contentsOfFileInUse(folder.filePath("db" + suffix)));
        const auto left = Database::open(folder.filePath("left"), {m_first});
        QVERIFY2(left, qPrintable(left ? "" : left.error().message.english()));
        QCOMPARE((*left)->read({"SELECT * FROM notes"}).value(), QList<Row>{{"kept"}});
    }

    void aCommitIsAllOrNothingAndSynced()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), {m_first}).value();
        const QString insert = "INSERT INTO notes VALUES (?)";
        QVERIFY(!database->commitNow({{insert, {"lost"}}, {insert, {QVariant()}}}));
        QVERIFY(database->commitNow({{insert, {"next"}}}));
        QCOMPARE(database->read({"SELECT body FROM notes"}).value(), (QList<Row>{{"kept"}, {"next"}}));
        QCOMPARE(database->read({"PRAGMA synchronous"}).value(), QList<Row>{{2}});
        QCOMPARE(database->read({"PRAGMA journal_mode"}).value(), QList<Row>{{"wal"}});
    }

    void whatIsStoredIsOwnerOnly()
    {
        const TestHost host;
        for (const char* name : {"", "/runtime.json", "/quarterdeck.sqlite", "/quarterdeck.sqlite-wal"})
            QVERIFY2(isOwnerOnly(host.dataFolder() + name), name);
    }

    void aFolderWithOtherContentsKeepsItsPermissions()
    {
        const QTemporaryDir scratch;
        const QDir folder(scratch.filePath("shared"));
        QVERIFY(folder.mkpath("photos"));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::permissions(folder.path()) | QFile::ReadOther));
        QVERIFY(!isOwnerOnly(folder.path()));
        QVERIFY(DataFolder::claim(folder.path()));
        QVERIFY(!isOwnerOnly(folder.path()));
    }

    void aFileThatSomebodyIsReadingIsStillReplacedMovedAndDeleted()
    {
        const QTemporaryDir scratch;
        // Real time must pass, since the wait is for another program.
        const auto whileRead = [](const QString& path, const std::function<bool()>& change) {
            QFile file(path);
            require(file.open(QIODevice::ReadOnly), "open a file");
            const std::jthread reader([&] {
                QThread::msleep(100);
                file.close();
            });
            return change();
        };
        const QString path = writeFile(scratch.filePath("file"), "Old");
        QVERIFY(whileRead(path, [&] { return writePrivateFile(path, "New").has_value(); }));
        const QString runtime = scratch.filePath("runtime.json");
        auto folder = DataFolder::claim(scratch.path()).value();
        QVERIFY(whileRead(path, [&] { return moveFile(path, runtime).has_value(); }));
        QCOMPARE(contentsOf(runtime), "New");
        QVERIFY(whileRead(runtime, [&] {
            folder.reset();
            return !DataFolder::isPublished(scratch.path());
        }));
    }

    void aTreeIsRemovedWithItsHiddenAndReadOnlyFiles()
    {
        const QTemporaryDir scratch;
        writeFile(scratch.filePath("tree/.hidden/file"), "x");
        QVERIFY(QFile::setPermissions(writeFile(scratch.filePath("tree/read-only"), "x"), QFile::ReadOwner));
        removeTree(scratch.filePath("tree"));
        QVERIFY(!QFile::exists(scratch.filePath("tree")));
    }

    void aLockThatAKillLeftEmptyKeepsNobodyOut()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("instance.lock"), {});
        QVERIFY(DataFolder::claim(folder.path()));

        writeFile(folder.filePath("instance.lock"), "2147483644\ngone\n");
        writeFile(folder.filePath("instance.lock.rmlock"), {});
        const auto owner = DataFolder::claim(folder.path());
        QVERIFY(owner);
        QFile::resize(folder.filePath("instance.lock"), 0);
        QVERIFY(!DataFolder::claim(folder.path()));
    }

    void aRefusedClaimLeavesTheOwnersRuntimeFile()
    {
        const TestHost host;
        QCOMPARE(DataFolder::claim(host.dataFolder()).error().fault, Fault::Conflict);
        QCOMPARE(DataFolder::findRunningInstance(host.dataFolder())->adminToken, host.adminToken());
    }
};

QD_SUITE(StorageTest);

} // namespace qd::test

#include "StorageTest.moc"
