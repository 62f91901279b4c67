#include "host/editing/Edits.h"

#include "host/deck/Layout.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

constexpr qint64 maxWidgetBytes = 256 * 1024;

Error noSuchPage(const Deck& deck, const QString& pageId)
{
    QStringList ids;
    for (const PagePtr& page : deck.allPages())
        ids << page->id;
    return {Fault::NotFound,
            withNearest(Text::tr("There is no page with the id %1.").arg(inQuotes(pageId)), pageId, ids)};
}

void fillIn(Json& object, const char* name, const Json& value)
{
    if (Json& member = object[name]; isBlank(member))
        member = value;
}

} // namespace

Result<Upserted> upsertWidget(const Deck& deck, const Json& given, const QString& pageId)
{
    if (std::ssize(given.dump()) > maxWidgetBytes)
        return fail(Fault::Invalid, Text::tr("A widget's JSON may have %1 bytes.").arg(maxWidgetBytes));
    Json widget = given;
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

    const QString& usualPageId = replaced ? replaced->pageId : deck.firstPage().id;
    const Page* page = deck.findPage(pageId.isEmpty() ? usualPageId : pageId);
    if (!page)
        return fail(noSuchPage(deck, pageId));

    auto read = readWidget(widget);
    if (read && (widget["col"].is_null() || widget["row"].is_null())) {
        const auto fixed = [&](const char* name) {
            return widget[name].is_null() ? std::nullopt : std::optional(widget[name].get<int>());
        };
        const auto cell =
            firstFreeCell(deck.profileOf(*page).grid, *page, **read, fixed("col"), fixed("row"));
        if (!cell && !fixed("col") && !fixed("row"))
            return fail(Fault::Conflict, noFreeSpace(*page, **read));
        // With a full row or column asked for, validation says what is in the way and where it would fit.
        fillIn(widget, "col", cell.value_or(QPoint()).x());
        fillIn(widget, "row", cell.value_or(QPoint()).y());
        read = readWidget(widget);
    }
    return read.map([&](const WidgetPtr& placed) {
        return Upserted{deck.withWidget(page->id, placed), placed};
    });
}

Result<Deck> removeWidget(const Deck& deck, const QString& widgetId)
{
    if (!deck.findWidget(widgetId))
        return fail(noSuchWidget(deck, widgetId));
    return deck.withoutWidget(widgetId);
}

} // namespace qd
