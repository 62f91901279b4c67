#include "host/deck/FirstRunDeck.h"

#include "host/deck/WidgetJson.h"

namespace qd {

Deck firstRunDeck()
{
    const Json welcome{
        {"id", "welcome"},
        {"type", buttonTypeName},
        {"col", 0},
        {"row", 0},
        {"w", 2},
        {"h", 1},
        {"props",
         {{"label", Text::tr("Welcome aboard").translated()}, {"icon", "anchor"}, {"bgColor", "#1e40af"}}},
    };
    const auto home =
        std::make_shared<Page>(Page{"home", Text::tr("Home").translated(), {readWidget(welcome).value()}});
    const Grid grid{.cols = 4, .rows = 3, .gapX = 8, .gapY = 8, .usableW = 1280, .usableH = 800};
    return Deck::assemble({{"default", Text::tr("Default").translated(), grid, {home}}}).value();
}

} // namespace qd
