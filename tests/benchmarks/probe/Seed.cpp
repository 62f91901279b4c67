#include "tests/benchmarks/probe/Seed.h"

#include "host/deck/DeckStore.h"
#include "host/deck/WidgetJson.h"
#include "host/storage/Migrations.h"
#include "tests/support/McpCaller.h"

namespace qd::test {
namespace {

constexpr Grid seededGrid{.cols = 8, .rows = 4, .gapX = 8, .gapY = 8};
constexpr int keysOnAPage = seededGrid.cols * seededGrid.rows;

WidgetPtr seededKey(int number)
{
    const QStringList words{"Scene", "Mute the desk", "Überblendung", "Deploy to staging", "Cam"};
    const QStringList icons{"play", "microphone", "webcam", "rocket", "console", "folder", "twitch"};
    const Json step = actionBlock("org.example.studio", "set-scene", {{"fade", {{"number", number}}}});
    Json key = keyRunning({step}, QString("%1 %2").arg(words[number % words.size()]).arg(number));
    key["props"]["icon"] = icons[number % icons.size()];
    key["props"]["bgColor"] = QColor::fromHsv(number * 37 % 360, 180, 130).name();
    const int cell = (number - 1) % keysOnAPage;
    key.update({{"id", QString("widget-%1").arg(number)},
                {"type", buttonTypeName},
                {"col", cell % seededGrid.cols},
                {"row", cell / seededGrid.cols},
                {"w", 1},
                {"h", 1}});
    return readWidget(key).value();
}

} // namespace

void seedDeck(const QString& dataFolder, int keys)
{
    Profile profile{"default", "Default", seededGrid, {}};
    for (int first = 1; first <= keys; first += keysOnAPage) {
        auto page =
            std::make_shared<Page>(Page{QString("page-%1").arg(profile.pages.size() + 1), "Studio", {}});
        for (int number = first; number < first + keysOnAPage && number <= keys; ++number)
            page->widgets << seededKey(number);
        profile.pages << page;
    }
    const auto folder = DataFolder::claim(dataFolder).value();
    const auto database = Database::open(folder->databasePath(), migrations()).value();
    require(database->commitNow(statementsToReplace(Deck::assemble({profile}).value())).has_value(),
            "store the deck");
}

} // namespace qd::test
