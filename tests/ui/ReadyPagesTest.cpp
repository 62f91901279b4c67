#include "host/advice/Adviser.h"
#include "host/surfaces/KeyViews.h"
#include "tests/ui/Editing.h"

namespace qd::test {

class ReadyPagesTest : public QObject {
    Q_OBJECT

private slots:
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

        const QStringList slips = person.host.onHost([](Host& host) {
            QStringList found;
            for (const WidgetPtr& key : host.windowSurface().page().widgets) {
                found += powersOf(*key, host.catalogue());
                for (const Text& remark : Adviser(host.engine()).doubtsAbout(*key).remarks)
                    found << remark.english();
            }
            return found;
        });
        QCOMPARE(slips.filter(QRegularExpression("^(?!.*(OBS|sound server))")), QStringList());
        person.workspace().step(Document::Deck, WriteKind::Undo);
        QVERIFY(person.waitFor([&] { return person.workspace().view().pages.size() == 2; }));
    }
};

QD_SUITE(ReadyPagesTest);

} // namespace qd::test

#include "ReadyPagesTest.moc"
