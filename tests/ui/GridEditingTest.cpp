#include "host/render/IconFont.h"
#include "tests/runner/Suite.h"
#include "tests/ui/Editing.h"
#include "ui/deck/KeyButton.h"

#include <QClipboard>
#include <QListView>

namespace qd::test {

class GridEditingTest : public QObject {
    Q_OBJECT

    /// "WWAB ....  ...."
    static void addTwoKeys(Editing& person)
    {
        person.host.add(keyRunning({counting("a")}, "A"));
        person.host.add(keyRunning({counting("b")}, "B"));
    }

private slots:
    void anActionDraggedOntoACellIsAWorkingLitKey()
    {
        Editing person;
        person.dragAction("Toggle a variable", {1, 1});
        QCOMPARE(person.map(), "WW.. .T.. ....");
        person.clickCell({1, 1});
        COMPARE_JSON(person.host.variable("switch"), nullptr);

        person.click("Done");
        person.click("Toggle a variable");
        QVERIFY(person.waitFor([&] { return person.find<KeyButton>("Toggle a variable").key().face.isLit; }));
        COMPARE_JSON(person.host.variable("switch"), true);
    }

    void everyHarmlessActionMakesAKeyThatIsReadyAndNoOtherLaunchesOrTypesUnasked()
    {
        Editing person;
        for (const ProviderInfo& provider : QList(person.workspace().providers())) {
            for (const ActionSpec& action : provider.actions) {
                person.dragAction(action.name.translated(), {3, 2});
                const KeyView key = person.workspace().view().keys.last();
                QCOMPARE(key.name, action.name.translated());
                QVERIFY2(!iconGlyph(key.face.look.icon).isEmpty(), qPrintable(action.id));
                // A device, a scene or a source is left for the person to pick.
                const bool needsPicking = QStringList{"system", "obs", "src"}.contains(provider.id) &&
                                          std::ranges::any_of(action.arguments, [](const ArgumentSpec& each) {
                                              return each.isRequired && each.hasLiveChoices;
                                          });
                QVERIFY2(isPowerful(action.effect) ||
                             key.problem.english().contains("needs the argument") == needsPicking,
                         qPrintable(action.id + ": " + key.problem.english()));
                QVERIFY(!isPowerful(action.effect) ||
                        !person.keyAt({3, 2})["flows"][0]["blocks"][0].contains("args"));
                QCOMPARE(person.keyAt({3, 2}).contains("states"), action.active && !needsPicking);
                person.clickCell({3, 2});
                Editing::press("Del");
            }
        }
    }

    void anActionDroppedOnAKeyAddsAStepAndOneDroppedOutsideDoesNothing()
    {
        Editing person;
        addTwoKeys(person);
        person.dragAction("Wait", {2, 0});
        COMPARE_JSON(person.keyAt({2, 0})["flows"][0]["blocks"], {counting("a"), waiting(500)});
        const qint64 rev = person.host.agent.rev();
        person.dragAction("Wait", {9, 0});
        QCOMPARE(person.host.agent.rev(), rev);
    }

    void theMouseMovesSwapsAndResizesInOneStepEachAndEscapeAbandonsADrag()
    {
        Editing person;
        addTwoKeys(person);
        person.drag(person.pointOf({3, 0}), person.pointOf({1, 2}));
        QCOMPARE(person.map(), "WWA. .... .B..");
        person.drag(person.pointOf({2, 0}), person.pointOf({1, 2}));
        QCOMPARE(person.map(), "WWB. .... .A..");
        person.drag(person.pointOf({0, 0}), person.pointOf({1, 0}));
        QCOMPARE(person.map(), "BWW. .... .A..");

        const QPoint toCorner = (person.pointOf({1, 1}) - person.pointOf({0, 0})) / 2 - QPoint(8, 8);
        person.drag(person.pointOf({2, 0}) + toCorner, person.pointOf({3, 1}));
        QCOMPARE(person.map(), "BWWW .WWW .A..");
        // Onto another key, it stops at the last size that fitted.
        person.drag(person.pointOf({3, 1}) + toCorner, person.pointOf({3, 2}));
        QCOMPARE(person.map(), "BWWW .WWW .A..");

        person.beginDrag(person.pointOf({0, 0}), person.pointOf({0, 2}));
        Editing::press("Escape");
        QTest::mouseRelease(&person.grid(), Qt::LeftButton, {}, person.pointOf({0, 2}));
        QCOMPARE(person.map(), "BWWW .WWW .A..");
        Editing::press("Ctrl+Z Ctrl+Z");
        QCOMPARE(person.map(), "WWB. .... .A..");
    }

    void severalAreSelectedByABandOrByClicksAndThenActTogether()
    {
        Editing person;
        addTwoKeys(person);
        person.drag(person.pointOf({2, 1}), person.pointOf({3, 0}));
        QVERIFY(person.waitForText("2 keys"));
        person.drag(person.pointOf({2, 0}), person.pointOf({0, 1}));
        QCOMPARE(person.map(), "WW.. AB.. ....");
        Editing::press("Ctrl+D");
        QCOMPARE(person.map(), "WW.. ABAB ....");
        person.clickCell({0, 0}, Qt::ControlModifier);
        person.click("Colour: Red");
        COMPARE_JSON(person.keyAt({3, 1})["props"]["bgColor"], "#b91c1c");
        COMPARE_JSON(person.keyAt({1, 1})["props"]["bgColor"], nullptr);
        person.click("Delete");
        QCOMPARE(person.map(), ".... AB.. ....");
    }

    void theKeyboardAloneBuildsAndArrangesKeys()
    {
        Editing person;
        Editing::press("Down Return");
        person.awaitFocusOn("Search actions");
        Editing::type("web page");
        Editing::press("Return");
        person.awaitFocusOn("Address");
        Editing::type("example.org");
        Editing::press("Return Escape");
        person.awaitFocusOn("Grid");
        QCOMPARE(person.grid().accessibleDescription(), "Column 3, row 2: Open a web page, selected");
        Editing::press("Return");
        Editing::type("Site");
        Editing::press("Return Escape Ctrl+Shift+Down Ctrl+Left Ctrl+Left");
        QCOMPARE(person.map(), "WW.. S... S...");
        COMPARE_JSON(person.keyAt({0, 1})["flows"][0]["blocks"][0],
                     doing("launcher.open_url", {{"url", "example.org"}}));

        Editing::press("Shift+Up Ctrl+Right");
        QCOMPARE(person.map(), ".WW. .S.. .S..");
        Editing::press("Ctrl+A Del");
        QCOMPARE(person.map(), ".... .... ....");
        Editing::press("Ctrl+E");
        QVERIFY(person.waitForText("This page is empty"));
    }

    void keysTravelBetweenPagesAsJsonOnTheClipboard()
    {
        Editing person;
        const QString id = person.host.add(launchKey("true"));
        person.clickCell({2, 0});
        Editing::press("Ctrl+X");
        COMPARE_JSON(Json::parse(QGuiApplication::clipboard()->text().toStdString())["widgets"][0]["id"], id);
        Editing::press("Ctrl+N");
        person.awaitFocusOn("Page name");
        Editing::type("Tools");
        person.clickCell({1, 1});
        Editing::press("Ctrl+V");
        QCOMPARE(person.map(), ".... .K.. ....");
        COMPARE_JSON(person.keyAt({1, 1})["id"], id);
        Editing::press("Ctrl+V");
        QCOMPARE(person.map(), ".... .KK. ....");
        QCOMPARE(person.workspace().page().name, "Tools");
        QVERIFY(Desktop::prompts().isEmpty());
    }

    void whatIsPastedFromElsewhereGoesThroughTheGuard()
    {
        Editing person;
        QGuiApplication::clipboard()->setText("Just some words");
        Editing::press("Ctrl+V");
        QVERIFY(person.waitForText("The clipboard holds no keys"));

        QGuiApplication::clipboard()->setText(QString::fromStdString(launchKey("sh", "-c reboot").dump()));
        Editing::press("Ctrl+V");
        Prompt& prompt = person.awaitPrompt("Confirm change from Clipboard");
        VERIFY_CONTAINS(Desktop::textOf(prompt), "reboot");
        person.click("Deny", &prompt);
        QCOMPARE(person.map(), "WW.. .... ....");
    }

    void pagesAndProfilesAreAddedOrderedAndDeleted()
    {
        Editing person;
        const auto names = [&] {
            person.settle();
            QStringList all;
            for (const Destination& page : person.workspace().view().pages) {
                all << (page.pageId == person.workspace().view().pageId() ? '[' + page.name + ']'
                                                                          : page.name);
            }
            return all.join(", ");
        };
        const auto command = [&](const char* entry) {
            person.click("Pages and profiles");
            person.pick(entry);
        };
        person.click("Add a page");
        QCOMPARE(names(), "Home, [Page 2]");
        command("Move the page up");
        auto& list = person.find<QListView>("Pages");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(names(), "Page 2, [Home]");
        command("Duplicate the page");
        QCOMPARE(names(), "Page 2, Home, [Home 2]");
        command("Delete the page");
        QCOMPARE(names(), "Page 2, [Home]");
        person.click("Undo");
        QCOMPARE(names(), "Page 2, Home, [Home 2]");

        person.enter("Columns", "1");
        QVERIFY(person.waitForText("Its keys need at least 2."));
        person.enter("Columns", "6");
        QCOMPARE(person.map(), "WW.... ...... ......");
        command("Add a profile");
        person.awaitFocusOn("Profile name");
        Editing::type("R&D");
        Editing::press("Return");
        QCOMPARE(names(), "[Page 1]");
        person.choose("Profile", "Default");
        Editing::press("Ctrl+PgUp");
        QCOMPARE(names(), "Page 2, Home, [Home 2]");
        command("Delete the profile");
        QCOMPARE(person.workspace().profile().name, "R&D");
    }

    void whatAPersonMakesNeverInheritsWhatStillPointsAtSomethingRemoved()
    {
        Editing person;
        person.dragAction("Blank key", {2, 0});
        const Json firstKey = person.keyAt({2, 0})["id"];
        Editing::press("Del");
        person.dragAction("Slider", {2, 0});
        QVERIFY(person.keyAt({2, 0})["id"] != firstKey);

        QSet<QString> pageIds;
        for (int round = 0; round < 2; ++round) {
            Editing::press("Ctrl+N");
            person.settle();
            pageIds.insert(person.workspace().page().id);
            person.click("Pages and profiles");
            person.pick("Delete the page");
        }
        QCOMPARE(pageIds.size(), 2);
    }

    void aClickOnAnEmptyCellOpensTheEditorThereAndARestartComesBackToIt()
    {
        Editing person;
        Editing::press("Ctrl+N");
        person.awaitFocusOn("Page name");
        const QPoint cell(3, 1);
        person.click("Done");
        auto& view = person.find<DeckView>("Deck");
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.areaOf({cell, QSize(1, 1)}).center());
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&person.grid(), &menuKey);
        person.pick("Add a slider");
        QCOMPARE(person.map(), ".... ...S ....");

        person.restart();
        person.activate();
        QCOMPARE(person.map(), ".... ...S ....");
        person.click("Undo");
        QCOMPARE(person.map(), ".... .... ....");
    }
};

QD_SUITE(GridEditingTest);

} // namespace qd::test

#include "GridEditingTest.moc"
