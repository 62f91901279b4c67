#include "host/deck/DeckJson.h"
#include "host/deck/DeckStore.h"
#include "host/deck/FirstRunDeck.h"
#include "host/deck/Validation.h"
#include "host/deck/Weight.h"
#include "host/deck/WidgetJson.h"
#include "host/editing/Edits.h"
#include "host/storage/Migrations.h"
#include "tests/runner/Suite.h"
#include "tests/support/DeckParts.h"

#include <QRandomGenerator>

namespace qd::test {

class DeckTest : public QObject {
    Q_OBJECT

    static Deck threePages()
    {
        const auto page = [](const char* id) { return std::make_shared<const Page>(Page{id, "Page", {}}); };
        const Grid grid{.cols = 4, .rows = 3};
        return Deck::assemble(
                   {{"work", "Work", grid, {page("a"), page("b")}}, {"play", "Play", grid, {page("c")}}})
            .value();
    }

private slots:
    void anEditSharesWhatItLeavesAlone()
    {
        const Deck before = upsertWidget(threePages(), Json::object(), "b")->deck;
        const Deck after = upsertWidget(before, Json::object(), "b")->deck;
        QCOMPARE(before.widgetCount(), 1);
        QCOMPARE(after.findPage("a"), before.findPage("a"));
        const Changes changes = changesBetween(before, after);
        QCOMPARE(changes.pages, QList<const Page*>{after.findPage("b")});
        QCOMPARE(changes.widgets.size(), 1);
        QCOMPARE(changes.widgets[0].widget->id, "widget-2");
    }

    void itsWeightFollowsEveryKindOfChange()
    {
        const auto keyOf = [](const QString& label) {
            return readWidget(merged(keyShowing(label), {{"id", "key"}, {"w", 1}, {"h", 1}})).value();
        };
        const WidgetPtr plain = keyOf("1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1");
        const WidgetPtr summing = keyOf("{{1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1+1}}");
        QVERIFY(weightOf(summing) > 2 * weightOf(plain));

        const Profile profile{.id = "p", .grid = usualGrid, .pages = {std::make_shared<Page>(Page{"home"})}};
        const Deck deck = Deck::assemble({profile})->withWidget("home", plain);
        QCOMPARE(deck.weight(), weightOf(plain));
        QCOMPARE(deck.withWidget("home", summing).weight(), weightOf(summing));
        QCOMPARE(deck.withoutWidget("key").weight(), 0);
        QCOMPARE(deck.withProfiles({profile})->weight(), 0);
    }

    void theNextIdIsTheLowestFreeOne()
    {
        Deck deck = threePages();
        for (const char* id : {"widget-1", "widget-2", "widget-4", "widget-03"})
            deck = upsertWidget(deck, {{"id", id}}, "c")->deck;
        QCOMPARE(deck.nextWidgetId(), "widget-3");
        QCOMPARE(upsertWidget(deck, Json::object(), {})->deck.nextWidgetId(), "widget-5");
        QCOMPARE(deck.withoutWidget("widget-1").nextWidgetId(), "widget-1");
    }

    void idsMustBeUniqueAcrossProfiles()
    {
        QList<Profile> profiles = firstRunDeck().profiles();
        profiles.append({"second",
                         "",
                         profiles[0].grid,
                         {std::make_shared<Page>(Page{"other", "", profiles[0].pages[0]->widgets})}});
        VERIFY_CONTAINS(Deck::assemble(profiles).error().message.english(), "two widgets");
    }

    void everyPointerFindsWhatItWouldInTheWholeDocument()
    {
        const Deck deck = upsertWidget(threePages(), launchKey("true"), "b")->deck;
        const Json whole = Json::parse(deckJsonAt(deck, "").value());
        const Json leaves = whole.flatten();
        for (const auto& leaf : leaves.items()) {
            for (Json::json_pointer pointer(leaf.key()); !pointer.empty(); pointer.pop_back()) {
                COMPARE_JSON(
                    Json::parse(deckJsonAt(deck, QString::fromStdString(pointer.to_string())).value()),
                    whole[pointer]);
            }
        }
        for (const char* nowhere :
             {"/", "/profiles/2", "/profiles/01", "/profiles/-", "/profiles/-1", "/rev/x", "/profiles/0/~"})
            QCOMPARE(deckJsonAt(deck, nowhere).error().fault, Fault::NotFound);
    }

    void aSavedWidgetIsReadWhenItIsFirstUsed()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), migrations()).value();
        Json key = keyWith({onGesture("SHORT_PRESS", {onlyIf(comparing(fromVariable("vars.live"), "eq", true),
                                                             {counting("presses")}, {})})},
                           "Live");
        key["id"] = "live";
        key["props"]["hideDot"] = true;
        const Deck deck = upsertWidget(threePages(), key, "b")->deck;
        QVERIFY(database->commitNow(statementsToReplace(deck)));

        const Deck loaded = loadDeck(*database).value().value();
        const WidgetPtr widget = loaded.findWidget("live")->widget;
        QVERIFY(loaded.widgetsUnder(readingTopic("vars.live")) == QList{widget});
        QCOMPARE(widget.saved().schema, 5);
        QCOMPARE(loaded.weight(), deck.weight());
        QCOMPARE(deckJsonAt(loaded, "").value(), deckJsonAt(deck, "").value());
        QVERIFY(!widget.isRead() && statementsToReseal(loaded).isEmpty());
        QVERIFY(widget->flows == deck.findWidget("live")->widget->flows);
        QVERIFY(widget.isRead());

        for (const QString change : {"seal = NULL", "topics = NULL", "schema = 4"}) {
            QVERIFY(database->commitNow({{"UPDATE deck_parts SET " + change + " WHERE id = 'live'"}}));
            const Deck doubted = loadDeck(*database).value().value();
            QCOMPARE(doubted.widgetsUnder(readingTopic("vars.live")).size(), 1);
            QCOMPARE(statementsToReseal(doubted).size(), 1);
            QVERIFY(database->commitNow(statementsToReseal(doubted)));
            QVERIFY(!loadDeck(*database).value()->findWidget("live")->widget.isRead());
        }
        QVERIFY(database->commitNow({{"UPDATE deck_parts SET json = replace(json, 'props', 'prope')"}}));
        QCOMPARE(loadDeck(*database).error().fault, Fault::Damaged);
        QVERIFY(database->commitNow(statementsToReplace(deck)
                                    << Statement{"ALTER TABLE deck_parts DROP COLUMN seal"}));
        QCOMPARE(deckJsonAt(rescueDeck(*database).value().value(), "").value(), deckJsonAt(deck, "").value());

        const WidgetPtr unreadable({"odd", "[]"});
        QVERIFY(unreadable->id == "odd" && unreadable->flows.empty() && unreadable.stored() == "[]");
    }

    void whatWasSavedPastALimitOpensAndCanBeTrimmed()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), migrations()).value();
        const Json source{{"source", "sky"}, {"args", {{"city", QString(7000, 'a')}}}};
        const Json key = merged(keyShowing(QString("{{this.a}}").repeated(150)),
                                {{"id", "wordy"}, {"w", 1}, {"h", 1}, {"sources", Json::array({source})}});
        VERIFY_CONTAINS(readWidget(key).error().message.english(), "for each use of");
        const Deck deck = threePages().withWidget("a", WidgetPtr({"wordy", key.dump()}));
        QVERIFY(
            database->commitNow(statementsToReplace(deck) << Statement{"UPDATE deck_parts SET seal = NULL"}));
        QVERIFY(loadDeck(*database).value()->findWidget("wordy")->widget->labelTemplate);

        const Deck heavy = deck.withWidget("b", WidgetPtr({"heavy", JsonText(maxDeckWeight / 96, '{')}));
        const auto verdictOn = [&](const Deck& next) {
            return validate(next, changesBetween(heavy, next), Catalogue());
        };
        QVERIFY(verdictOn(heavy.withoutWidget("wordy")));
        VERIFY_CONTAINS(verdictOn(upsertWidget(heavy, keyWith({}), "c")->deck).error().message.english(),
                        "MiB");
    }

    void savingOnlyTheChangesKeepsTheWholeDeck()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), migrations()).value();
        Deck deck = threePages();
        QVERIFY(database->commitNow(statementsToReplace(deck)));

        QRandomGenerator random(7);
        for (int step = 0; step < 100; ++step) {
            const QString id = QString("ключ '%1'").arg(random.bounded(10));
            const QString page = QChar('a' + random.bounded(3));
            const Json widget{{"id", id}, {"props", {{"label", QString::number(step)}}}};
            const Deck next =
                (random.bounded(4) == 0 ? deck.withoutWidget(id) : upsertWidget(deck, widget, page)->deck)
                    .withRevisions({deck.rev() + 1});
            QVERIFY(database->commitNow(statementsToUpdate(next, changesBetween(deck, next))));
            deck = next;
            QCOMPARE(deckJsonAt(loadDeck(*database).value().value(), "").value(),
                     deckJsonAt(deck, "").value());
        }
        QCOMPARE(database->read({"SELECT count(*) FROM deck_parts WHERE kind = 'widget'"}).value()[0][0],
                 deck.widgetCount());
    }

    void aDeckWithAPartMissingIsRefusedByName()
    {
        const QTemporaryDir folder;
        const auto database = Database::open(folder.filePath("db"), migrations()).value();
        QVERIFY(database->commitNow(statementsToReplace(firstRunDeck())
                                    << Statement{"DELETE FROM deck_parts WHERE id = 'welcome'"}));
        VERIFY_CONTAINS(loadDeck(*database).error().message.english(), "\"welcome\" is missing");
        QVERIFY(database->commitNow(statementsToReplace(firstRunDeck())
                                    << Statement{"DELETE FROM deck_parts WHERE kind = 'deck'"}));
        QVERIFY(!loadDeck(*database));
    }
};

QD_SUITE(DeckTest);

} // namespace qd::test

#include "DeckTest.moc"
