#include "tests/benchmarks/probe/Seed.h"

#include "host/deck/DeckStore.h"
#include "host/deck/WidgetJson.h"
#include "host/render/IconFont.h"
#include "host/storage/DataFolder.h"
#include "host/storage/Migrations.h"
#include "tests/support/RandomParts.h"
#include "tests/support/Waiting.h"

namespace qd::test {
namespace {

constexpr Grid seededGrid{.cols = 8, .rows = 4, .gapX = 8, .gapY = 8};
constexpr int keysOnAPage = seededGrid.cols * seededGrid.rows;

/// A press still calls the plugin once, and does nothing else.
Json randomKey(RandomParts& random)
{
    static const QStringList icons = iconNames();
    const QStringList words{"Go", "live", "Mikrofon stumm", "配信開始", "بث", "🎬", "Überblendung", "x264"};
    QStringList label;
    for (int left = random.below(6); left > 0; --left)
        label << words[random.below(words.size())];
    Json key = keyWith({onGesture("SHORT_PRESS", {doing("org.example.studio.set-scene")}),
                        onGesture("LONG_PRESS", random.blocks())},
                       label.join(' '));
    key["states"] = random.widget().value("states", Json());
    key["props"]["icon"] = icons[random.below(icons.size())];
    key["props"]["bgColor"] = QColor(QRgb(random.below(0x1000000))).name();
    return key;
}

Json patternedKey(int number)
{
    const QStringList words{"Scene", "Mute the desk", "Überblendung", "Deploy to staging", "Cam"};
    const QStringList icons{"play", "microphone", "webcam", "rocket", "console", "folder", "twitch"};
    // Whatever else it does, a short press calls the plugin once.
    QList<Json> blocks{doing("org.example.studio.set-scene", {{"fade", number}})};
    if (number % 7 == 0)
        blocks = {onlyIf(comparing(fromVariable("vars.live"), "eq", true), {}, blocks)};
    if (number % 6 == 0)
        blocks.prepend(counting("presses"));
    QList<Json> flows{onGesture("SHORT_PRESS", blocks)};
    if (number % 11 == 1)
        flows << onGesture("LONG_PRESS", {doing("core.hotkey", {{"keys", "f9"}})});
    Json key = keyWith(flows, QString("%1 %2").arg(words[number % words.size()]).arg(number));
    if (number % 4 == 0)
        key["props"]["labelTemplate"] = QString("Level {{ %1 | number }}").arg(shownVariable(number / 4));
    if (number % 5 == 0) {
        key["states"] = {{"looks", Json::array({{{"id", "off"}}, {{"id", "on"}, {"bgColor", "#16a34a"}}})},
                         {"variable",
                          {{"variable", "vars.live"},
                           {"cases", Json::array({{{"value", "true"}, {"state", "on"}}})},
                           {"otherwise", "off"}}}};
    }
    key["props"]["icon"] = icons[number % icons.size()];
    key["props"]["bgColor"] = QColor::fromHsv(number * 37 % 360, 180, 130).name();
    return key;
}

WidgetPtr placedKey(Json key, int number)
{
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

void seedDeck(const QString& dataFolder, int keys, quint32 seed)
{
    RandomParts random(seed);
    Profile profile{"default", "Default", seededGrid, {}};
    for (int first = 1; first <= keys; first += keysOnAPage) {
        auto page =
            std::make_shared<Page>(Page{QString("page-%1").arg(profile.pages.size() + 1), "Studio", {}});
        for (int number = first; number < first + keysOnAPage && number <= keys; ++number)
            page->widgets << placedKey(seed == 0 ? patternedKey(number) : randomKey(random), number);
        profile.pages << page;
    }
    const auto folder = DataFolder::claim(dataFolder).value();
    const auto database = Database::open(folder->databasePath(), migrations()).value();
    require(database->commitNow(statementsToReplace(Deck::assemble({profile}).value())).has_value(),
            "store the deck");
}

} // namespace qd::test
