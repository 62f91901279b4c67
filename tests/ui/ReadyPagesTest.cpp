#include "host/advice/Adviser.h"
#include "host/surfaces/KeyViews.h"
#include "tests/support/ScriptedObs.h"
#include "tests/ui/Editing.h"

namespace qd::test {

class ReadyPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theStreamingPageHasTheScenesOfObsAndShowsTheRecordingsLength()
    {
        ScriptedObs obs;
        obs.running << "Record";
        obs.milliseconds = 65'000;
        Editing person;
        person.host.admin("PUT", "/api/obs", {{"address", obs.address()}});
        person.click("Pages and profiles");
        person.pick("Add a page for streaming");
        const auto lit = [&] {
            QStringList labels;
            for (const KeyView& key : person.workspace().view().keys) {
                if (key.face.isLit)
                    labels << key.face.look.label.left(6);
            }
            return labels;
        };
        QVERIFY(person.waitFor([&] { return lit() == QStringList{"Live", "00:01:"}; }));
    }

    void eachComesInOneStepAndUsesOnlyWhatExists_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::newRow("Streaming") << "Add a page for streaming";
        QTest::newRow("Meeting") << "Add a page for meetings";
        QTest::newRow("Music") << "Add a page for music";
        QTest::newRow("System monitor") << "Add a system monitor";
    }

    void eachComesInOneStepAndUsesOnlyWhatExists()
    {
        const QFETCH(QString, entry);
        Editing person;
        for (const qsizetype pages : {2, 3}) {
            person.click("Pages and profiles");
            person.pick(entry);
            QVERIFY(person.waitFor([&] { return person.workspace().view().pageIndex == pages - 1; }));
        }
        QCOMPARE(person.workspace().view().pages[1].name, QTest::currentDataTag());
        QVERIFY(person.workspace().view().keys.size() >= 7);

        Desktop::screenshot(person.window(), QString("ready-") + QTest::currentDataTag());
        const QStringList slips = person.host.onHost([](Host& host) {
            QStringList found;
            for (const WidgetPtr& key : host.windowSurface().page().widgets) {
                found += powersOf(*key, host.catalogue());
                for (const Text& remark : Adviser(host.engine()).doubtsAbout(*key).remarks)
                    found << remark.english();
            }
            return found;
        });
        QCOMPARE(slips.filter(QRegularExpression("^(?!OBS is not set up|The system's sound service)")),
                 QStringList());
        person.workspace().step(Document::Deck, WriteKind::Undo);
        QVERIFY(person.waitFor([&] { return person.workspace().view().pages.size() == 2; }));
    }
};

QD_SUITE(ReadyPagesTest);

} // namespace qd::test

#include "ReadyPagesTest.moc"
