#include "host/editing/Arranging.h"

#include "host/deck/WidgetJson.h"
#include "host/editing/Edits.h"

#include <QRegion>

namespace qd {
namespace {

QRegion cellsTakenOn(const Page& page, const QStringList& ignoredIds = {})
{
    QRegion taken;
    for (const WidgetPtr& widget : page.widgets) {
        if (!ignoredIds.contains(widget->id))
            taken += widget->cells;
    }
    return taken;
}

/// The free place nearest to `wanted` that touches `within`.
std::optional<QRect> nearestRoom(const Grid& grid, const QRegion& taken, const QRect& wanted,
                                 const QRegion& within)
{
    std::optional<QRect> best;
    // A step along the row counts for less than one to another row, and forwards for less than back.
    const auto distanceOf = [&](const QRect& place) {
        const QPoint offset = place.topLeft() - wanted.topLeft();
        return 4 * std::abs(offset.x()) + 6 * std::abs(offset.y()) +
               (offset.x() < 0 || offset.y() < 0 ? 1 : 0);
    };
    for (int y = 0; y + wanted.height() <= grid.rows; ++y) {
        for (int x = 0; x + wanted.width() <= grid.cols; ++x) {
            const QRect place({x, y}, wanted.size());
            if ((!best || distanceOf(place) < distanceOf(*best)) && !taken.intersects(place) &&
                within.intersects(place))
                best = place;
        }
    }
    return best;
}

void setCells(Json& key, const QRect& cells)
{
    key.update({{"col", cells.x()}, {"row", cells.y()}, {"w", cells.width()}, {"h", cells.height()}});
}

} // namespace

std::optional<Placement> planMove(const Grid& grid, const Page& page, const QStringList& ids, QPoint shift)
{
    Placement placement;
    QRegion left;
    for (const WidgetPtr& widget : page.widgets) {
        if (ids.contains(widget->id)) {
            left += widget->cells;
            placement[widget->id] = widget->cells.translated(shift);
        }
    }
    QRegion taken = left.translated(shift);
    if (placement.isEmpty() || !grid.cells().contains(taken.boundingRect()))
        return std::nullopt;

    QList<WidgetPtr> displaced = page.widgets;
    displaced.removeIf([&](const WidgetPtr& widget) {
        return ids.contains(widget->id) || !taken.intersects(widget->cells);
    });
    QStringList moving = ids;
    std::ranges::transform(displaced, std::back_inserter(moving), &Widget::id);
    taken += cellsTakenOn(page, moving);
    for (const WidgetPtr& widget : std::as_const(displaced)) {
        const std::optional<QRect> room = nearestRoom(grid, taken, widget->cells.translated(-shift), left);
        if (!room)
            return std::nullopt;
        taken += placement[widget->id] = *room;
    }
    return placement;
}

std::optional<Placement> planResize(const Grid& grid, const Page& page, const Widget& widget, QSize span)
{
    const int longest = std::max(
        {widget.slider ? maxSliderSpan : maxButtonSpan, widget.cells.width(), widget.cells.height()});
    const QRect cells(widget.cells.topLeft(), span);
    if (span.isEmpty() || std::max(span.width(), span.height()) > longest || !grid.cells().contains(cells) ||
        cellsTakenOn(page, {widget.id}).intersects(cells))
        return std::nullopt;
    return Placement{{widget.id, cells}};
}

Result<Deck> placeKeys(const Deck& deck, const Placement& placement)
{
    return changeKeys(deck, placement.keys(),
                      [&](Json& key) { setCells(key, placement[key["id"].get<QString>()]); });
}

Result<Deck> changeKeys(const Deck& deck, const QStringList& ids,
                        const std::function<void(Json& key)>& change)
{
    QHash<QString, QHash<QString, WidgetPtr>> changedByPage;
    for (const QString& id : ids) {
        const Deck::Entry* entry = deck.findWidget(id);
        if (!entry)
            return fail(Fault::Conflict, Text::tr("That key has been removed meanwhile."));
        Json json = Json::parse(entry->widget.stored());
        change(json);
        const Result<WidgetPtr> widget = readWidget(json);
        if (!widget)
            return fail(widget.error());
        changedByPage[entry->pageId][id] = *widget;
    }
    Result<Deck> changed = deck;
    for (auto page = changedByPage.cbegin(); changed && page != changedByPage.cend(); ++page) {
        changed = changePage(*changed, page.key(), [&](Page& copy) {
            for (WidgetPtr& widget : copy.widgets)
                widget = page->value(widget->id, widget);
        });
    }
    return changed;
}

Result<Deck> addKeys(const Deck& deck, const QString& pageId, const QList<Json>& keys, QPoint cell)
{
    const Page* page = deck.findPage(pageId);
    if (!page)
        return fail(noSuchPage(deck, pageId));
    const Grid& grid = deck.profileOf(*page).grid;
    QList<WidgetPtr> widgets;
    QRect bounds;
    for (const Json& key : keys) {
        // Without an id, it takes no size or place from a key that has the same one.
        Json anonymous = key;
        anonymous.erase("id");
        const Result<WidgetPtr> widget = readUnplacedWidget(deck, anonymous);
        if (!widget)
            return fail(widget.error());
        widgets << *widget;
        bounds |= (*widget)->cells;
    }

    Deck added = deck;
    QRegion taken = cellsTakenOn(*page);
    for (qsizetype i = 0; i < keys.size(); ++i) {
        const auto room =
            nearestRoom(grid, taken, widgets[i]->cells.translated(cell - bounds.topLeft()), grid.cells());
        if (!room) {
            return fail(Fault::Conflict,
                        Text::tr("This page has no room for that. Add a page, or enlarge the grid."));
        }
        taken += *room;
        Json json = Json::parse(widgets[i].stored());
        setCells(json, *room);
        const Json id = keys[i].value("id", Json());
        json["id"] = id.is_string() && !isBlank(id) && !added.findWidget(id.get<QString>())
                         ? id
                         : Json(freshKeyId(added));
        const Result<WidgetPtr> widget = readWidget(json);
        if (!widget)
            return fail(widget.error());
        added = added.withWidget(pageId, *widget);
    }
    return added;
}

Deck removeKeys(const Deck& deck, const QStringList& ids)
{
    Deck left = deck;
    for (const QString& id : ids)
        left = left.withoutWidget(id);
    return left;
}

QSize spanOf(const QList<PagePtr>& pages)
{
    QRect bounds(0, 0, 1, 1);
    for (const PagePtr& page : pages) {
        for (const WidgetPtr& widget : page->widgets)
            bounds |= widget->cells;
    }
    return bounds.size();
}

} // namespace qd
