#include "tests/runner/Suite.h"
#include "tests/support/Rig.h"

#include <QDirIterator>

namespace qd::test {

/// Backups, and what a start makes of a damaged database.
class RecoveryTest : public QObject {
    Q_OBJECT

    static QString databaseOf(const Rig& rig) { return rig.dataFolder() + "/quarterdeck.sqlite"; }

    static QStringList filesIn(const Rig& rig, const char* folder)
    {
        QStringList paths;
        for (QDirIterator files(rig.dataFolder() + '/' + folder, {"*.sqlite"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        return paths;
    }

    static QString noticesOf(Rig& rig)
    {
        return rig.onHost([](Host& host) {
            QStringList texts;
            const QObject listener;
            QObject::connect(&host, &Host::notice, &listener,
                             [&](const Notice& notice) { texts << notice.text.english(); });
            host.announce();
            return texts.join('\n');
        });
    }

    /// Follows every backup that was due before it.
    static qsizetype backUpNow(Rig& rig)
    {
        std::atomic<qsizetype> count = -1;
        rig.onHost([&](Host& host) {
            host.workbench().listBackups([&](const Result<QList<Backup>>& all) { count = all->size(); },
                                         true);
        });
        require(waitUntil([&] { return count >= 0; }), "back up");
        return count;
    }

    static void addKey(Rig& rig, const char* id) { rig.add({{"id", id}, {"props", {{"label", id}}}}); }

private slots:
    void aBackupFollowsTheFirstChangeSoonAndLaterOnesAtIntervalsAndOnClosing()
    {
        Rig rig(TestHost::withWindow(), false);
        rig.setVariable("n", 1);
        QCOMPARE(filesIn(rig, "backups").size(), 0);
        rig.advance(Backups::delay);
        QVERIFY(waitUntil([&] { return filesIn(rig, "backups").size() == 1; }));
        QVERIFY(isOwnerOnly(filesIn(rig, "backups").first()));

        rig.setVariable("n", 2);
        rig.advance(Backups::spacing);
        QVERIFY(waitUntil([&] { return filesIn(rig, "backups").size() == 2; }));
        rig.advance(3 * Backups::spacing);
        rig.restart();
        QCOMPARE(filesIn(rig, "backups").size(), 2);

        rig.setVariable("n", 3);
        rig.restart();
        QCOMPARE(filesIn(rig, "backups").size(), 3);
    }

    void oldBackupsThinOutToOneAnHourAndOneADay()
    {
        Rig rig;
        const QDateTime start(QDate(2030, 3, 1), QTime(12, 0), QTimeZone::utc());
        const QString foreign = writeFile(rig.dataFolder() + "/backups/mine.sqlite", "Not ours");
        for (int day = 0; day < 10; ++day) {
            rig.setWallTime(start.addDays(day));
            backUpNow(rig);
        }
        const QString leftByAKill = writeFile(filesIn(rig, "backups").value(6) + "-shm", {});
        for (int minutes = 20; minutes <= 360; minutes += 20) {
            rig.setWallTime(start.addDays(9).addSecs(minutes * 60));
            backUpNow(rig);
        }
        QStringList times;
        for (const QString& path : filesIn(rig, "backups"))
            times << QFileInfo(path).fileName().mid(17, 8);
        QCOMPARE(times.join(' ').trimmed(), "04T12-00 05T12-00 06T12-00 07T12-00 08T12-00 09T12-00 10T15-40 "
                                            "10T16-40 10T17-00 10T17-20 10T17-40 10T18-00");
        QVERIFY(!QFile::exists(leftByAKill));
        QCOMPARE(contentsOf(foreign), "Not ours");
    }

    void aDamagedDatabaseIsKeptAsItIsAndTheNewestBackupOpens_data()
    {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"cut", "cut to a byte", "zeroed", "zeroed after its header", "emptied",
                                   "deleted", "garbled deck"})
            QTest::newRow(damage) << damage;
    }

    void aDamagedDatabaseIsKeptAsItIsAndTheNewestBackupOpens()
    {
        QFETCH(QString, damage);
        Rig rig;
        addKey(rig, "older");
        backUpNow(rig);
        addKey(rig, "newer");
        QByteArray damaged;
        rig.restart([&] {
            damaged = contentsOf(databaseOf(rig));
            if (damage.startsWith("cut")) {
                damaged.truncate(damage == "cut" ? damaged.size() / 3 : 1);
            } else if (damage.startsWith("zeroed")) {
                std::fill(damaged.begin() + (damage == "zeroed" ? 0 : 100), damaged.end(), 0);
            } else if (damage == "garbled deck") {
                damaged.replace(R"("label":"newer")", R"("label"?"newer")");
            } else {
                damaged.clear();
            }
            writeFile(databaseOf(rig), damaged);
            if (damage == "deleted")
                QFile::remove(databaseOf(rig));
        });
        QVERIFY(rig.savedWidget("newer").is_object());
        VERIFY_CONTAINS(noticesOf(rig), "The saved deck was damaged. This is the backup of");
        QVERIFY(isOwnerOnly(databaseOf(rig)));
        QCOMPARE(rig.agent.write("undo").refusal, "");

        for (int again = 0; again < 3; ++again)
            rig.restart();
        QCOMPARE(noticesOf(rig), "");
        QVERIFY(rig.savedWidget("older").is_object());
        QCOMPARE(filesIn(rig, "damaged").size(), 1);
        QCOMPARE(contentsOf(filesIn(rig, "damaged").first()), damaged);

        rig.restart([&] { writeFile(databaseOf(rig), damaged); });
        QVERIFY(rig.savedWidget("older").is_object());
    }

    void aDatabaseFromANewerVersionIsNotTakenForDamaged()
    {
        Rig rig;
        addKey(rig, "kept");
        rig.restart([&] {
            const QByteArray ours = contentsOf(databaseOf(rig));
            constexpr qsizetype userVersion = 63; // Its last byte, in SQLite's header.
            const QByteArray newer = QByteArray(ours).replace(userVersion, 1, "\x7f");
            writeFile(databaseOf(rig), newer);
            const auto opened = openOrRecover(*DataFolder::claim(rig.dataFolder()).value(), {});
            VERIFY_CONTAINS(opened ? "" : opened.error().message.english(), "saved by a newer Quarterdeck");
            QCOMPARE(contentsOf(databaseOf(rig)), newer);
            writeFile(databaseOf(rig), ours);
        });
        QVERIFY(rig.savedWidget("kept").is_object());
        QCOMPARE(filesIn(rig, "damaged"), QStringList());
    }

    void aFileThatLostItsJournalInACrashGivesWayToANewerBackup()
    {
        Rig rig;
        QByteArray behind;
        rig.restart([&] { behind = contentsOf(databaseOf(rig)); });
        addKey(rig, "newer");
        rig.restart([&] {
            writeFile(databaseOf(rig), behind);
            writeFile(rig.dataFolder() + "/runtime.json", "{}");
        });
        VERIFY_CONTAINS(noticesOf(rig), "This is the backup of");
        QVERIFY(rig.savedWidget("newer").is_object());
    }

    void aDamagedBackupIsPassedOverAndWithNoGoodOneTheFreshStartIsAnnounced()
    {
        Rig rig;
        addKey(rig, "older");
        backUpNow(rig);
        addKey(rig, "newer");
        rig.restart([&] {
            writeFile(databaseOf(rig), "First damage, long enough to be no empty file");
            writeFile(filesIn(rig, "backups").last(), QByteArray(8192, 'x'));
        });
        QVERIFY(rig.savedWidget("older").is_object() && rig.savedWidget("newer").is_null());

        rig.restart([&] {
            for (const QString& path : filesIn(rig, "backups") + QStringList{databaseOf(rig)})
                writeFile(path, QByteArray(8192, 'y'));
        });
        VERIFY_CONTAINS(noticesOf(rig), "There was no good backup");
        QVERIFY(rig.savedWidget("focus").is_object());
        QVERIFY(std::ranges::any_of(filesIn(rig, "damaged"), [](const QString& path) {
            return contentsOf(path).startsWith("First damage");
        }));
    }

    void aDeckThatIsStillReadableIsRescuedFromDamageElsewhere()
    {
        Rig rig;
        backUpNow(rig);
        addKey(rig, "newest");
        rig.setVariable("landmark", "a landmark in another table");
        rig.restart([&] {
            QFile::remove(filesIn(rig, "backups").last());
            QByteArray bytes = contentsOf(databaseOf(rig));
            constexpr qsizetype pageSize = 4096;
            std::fill_n(bytes.begin() + bytes.indexOf("a landmark in") / pageSize * pageSize, pageSize, 0);
            writeFile(databaseOf(rig), bytes);
        });
        VERIFY_CONTAINS(noticesOf(rig), "were rescued");
        rig.restart();
        QVERIFY(rig.savedWidget("newest").is_object());
        VERIFY_CONTAINS(rig.agent.write("undo").refusal, "no earlier change");
    }

    void fallingBackOnABackupBringsNoRevokedTokenBack()
    {
        Rig rig;
        const McpCaller revoked(rig, rig.newAgentToken("Revoked"));
        backUpNow(rig);
        const QString older = filesIn(rig, "backups").first();
        QCOMPARE(rig.admin("DELETE", "/api/agent-tokens/" + revoked.token.id).status, 204);
        rig.restart([&] {
            for (const QString& path : filesIn(rig, "backups") + QStringList{databaseOf(rig)}) {
                if (path != older)
                    QFile::remove(path);
            }
        });
        VERIFY_CONTAINS(noticesOf(rig), "This is the backup of");
        QCOMPARE(rig.agent.call("deck_overview").refusal, "");
        VERIFY_CONTAINS(revoked.call("deck_overview").refusal, "HTTP 401");
    }

    void everyKeyOfTheFirstRunDeckWorks()
    {
        Rig rig;
        rig.restart([&] { QDir(rig.dataFolder()).removeRecursively(); });
        rig.show();
        const Deck deck = rig.deck();
        QCOMPARE(deck.widgetCount(), 5);
        for (const WidgetPtr& key : deck.firstPage().widgets) {
            const KeyView before = rig.shown(key->id);
            QCOMPARE(rig.beginPress(key->id, key->slider ? Json{{"value", 40}} : Json())->response().status,
                     200);
            QVERIFY2(rig.shown(key->id).face != before.face && rig.shown(key->id).problem.isEmpty(),
                     qPrintable(key->id));
        }
    }
};

QD_SUITE(RecoveryTest);

} // namespace qd::test

#include "RecoveryTest.moc"
