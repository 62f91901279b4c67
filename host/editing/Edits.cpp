#include "host/editing/Edits.h"

#include "host/deck/Layout.h"
#include "host/deck/WidgetJson.h"
#include "host/editing/Lighting.h"

namespace qd {
namespace {

void fillIn(Json& object, const char* name, const Json& value)
{
    if (Json& member = object[name]; isBlank(member))
        member = value;
}

Json withDefaults(const Deck& deck, Json widget)
{
    fillIn(widget, "id", deck.nextWidgetId());
    fillIn(widget, "type", buttonTypeName);
    const Deck::Entry* replaced =
        widget["id"].is_string() ? deck.findWidget(widget["id"].get<QString>()) : nullptr;
    fillIn(widget, "w", replaced ? replaced->widget->cells.width() : 1);
    fillIn(widget, "h", replaced ? replaced->widget->cells.height() : 1);
    if (replaced) {
        fillIn(widget, "col", replaced->widget->cells.x());
        fillIn(widget, "row", replaced->widget->cells.y());
    }
    return widget;
}

/// Fills in a missing column or row. `widget` is the reading of `json`.
Result<> findPlace(Json& json, const Widget& widget, const Grid& grid, const Page& page)
{
    const auto fixed = [&](const char* name) {
        return json[name].is_null() ? std::nullopt : std::optional(json[name].get<int>());
    };
    const auto cell = firstFreeCell(grid, page, widget, fixed("col"), fixed("row"));
    if (!cell && !fixed("col") && !fixed("row"))
        return fail(Fault::Conflict, noFreeSpace(page, widget));
    // With a full row or column asked for, validation says what is in the way and where it would fit.
    fillIn(json, "col", cell.value_or(QPoint()).x());
    fillIn(json, "row", cell.value_or(QPoint()).y());
    return {};
}

} // namespace

Result<WidgetPtr> readUnplacedWidget(const Deck& deck, const Json& given)
{
    return readWidget(withDefaults(deck, given));
}

Result<Upserted> upsertWidget(const Deck& deck, const Json& given, const QString& pageId,
                              const Catalogue* lighting)
{
    Json json = withDefaults(deck, given);
    const Result<WidgetPtr> asSent = readWidget(json);
    if (!asSent)
        return fail(asSent.error());
    const Deck::Entry* replaced = deck.findWidget((*asSent)->id);
    const QString& usualPageId = replaced ? replaced->pageId : deck.firstPage().id;
    const Page* page = deck.findPage(pageId.isEmpty() ? usualPageId : pageId);
    if (!page)
        return fail(noSuchPage(deck, pageId));

    bool isAsSent = !json["col"].is_null() && !json["row"].is_null();
    if (const Result<> placed =
            isAsSent ? Result<>() : findPlace(json, **asSent, deck.profileOf(*page).grid, *page);
        !placed)
        return fail(placed.error());
    const Json sentStates = json.value("states", Json());
    const Json states =
        lighting ? statesForLight(json, **asSent, replaced ? replaced->widget.get() : nullptr, *lighting)
                 : sentStates;
    if (states != sentStates) {
        isAsSent = false;
        json.erase("states");
        if (!states.is_null())
            json["states"] = states;
    }
    return (isAsSent ? asSent : readWidget(json)).map([&](const WidgetPtr& widget) {
        return Upserted{deck.withWidget(page->id, widget), widget};
    });
}

Result<Deck> removeWidget(const Deck& deck, const QString& widgetId)
{
    if (!deck.findWidget(widgetId))
        return fail(noSuchWidget(deck, widgetId));
    return deck.withoutWidget(widgetId);
}

} // namespace qd
