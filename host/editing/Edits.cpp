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

/// Changes the list of pages that holds this one.
Result<Deck> withPages(const Deck& deck, const QString& pageId,
                       const std::function<void(QList<PagePtr>&, const PagePtr&)>& change)
{
    const PagePtr page = deck.sharePage(pageId);
    if (!page)
        return fail(noSuchPage(deck, pageId));
    QList<Profile> profiles = deck.profiles();
    change(profiles[&deck.profileOf(*page) - deck.profiles().constData()].pages, page);
    return deck.withProfiles(std::move(profiles));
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

Result<Upserted> moveWidget(const Deck& deck, const QString& widgetId, const Json& place,
                            const QString& pageId)
{
    const Deck::Entry* entry = deck.findWidget(widgetId);
    if (!entry)
        return fail(noSuchWidget(deck, widgetId));
    Json json = Json::parse(entry->widget.stored());
    json.update(place);
    // Without a type it may span more cells than the button that an upsert would make of it.
    fillIn(json, "type", "WIDGET_TYPE_UNSPECIFIED");
    return upsertWidget(deck, json, pageId);
}

QString nextPageId(const Deck& deck)
{
    return lowestFreeId("page-", [&](const QString& id) { return deck.findPage(id); });
}

Result<Deck> addPage(const Deck& deck, const QString& profileId, const QString& pageId, const QString& name)
{
    const Profile* profile = profileId.isEmpty() ? &deck.profiles().first() : deck.findProfile(profileId);
    if (!profile)
        return fail(noSuchProfile(deck, profileId));
    if (deck.findPage(pageId)) {
        return fail(Fault::Conflict,
                    Text::tr("There is already a page with the id %1.").arg(inQuotes(pageId)));
    }
    return withPages(deck, profile->pages.last()->id, [&](QList<PagePtr>& pages, const PagePtr&) {
        pages << std::make_shared<Page>(Page{pageId, name, {}});
    });
}

Result<Deck> renamePage(const Deck& deck, const QString& pageId, const QString& name)
{
    return changePage(deck, pageId, [&](Page& page) { page.name = name.trimmed(); });
}

Result<Deck> changePage(const Deck& deck, const QString& pageId, const std::function<void(Page&)>& change)
{
    return withPages(deck, pageId, [&](QList<PagePtr>& pages, const PagePtr& page) {
        const auto changed = std::make_shared<Page>(*page);
        change(*changed);
        pages[pages.indexOf(page)] = changed;
    });
}

Result<Deck> movePage(const Deck& deck, const QString& pageId, qsizetype position)
{
    return withPages(deck, pageId, [&](QList<PagePtr>& pages, const PagePtr& page) {
        pages.move(pages.indexOf(page), std::clamp<qsizetype>(position, 0, pages.size() - 1));
    });
}

Result<Deck> removePage(const Deck& deck, const QString& pageId)
{
    return withPages(deck, pageId, [](QList<PagePtr>& pages, const PagePtr& page) { pages.removeOne(page); });
}

QString freshKeyId(const Deck& deck)
{
    return lowestFreeId(freshIdStem(deck, "key"), [&](const QString& id) { return deck.findWidget(id); });
}

QString freshPageId(const Deck& deck)
{
    return lowestFreeId(freshIdStem(deck, "page"), [&](const QString& id) { return deck.findPage(id); });
}

Result<Deck> addProfile(const Deck& deck, const QString& name)
{
    const auto page =
        std::make_shared<Page>(Page{freshPageId(deck), Text::tr("Page %1").arg(1).translated()});
    const QString id = lowestFreeId("profile-", [&](const QString& each) { return deck.findProfile(each); });
    return deck.withProfiles(deck.profiles() + QList{Profile{id, name, usualGrid, {page}}});
}

Result<Deck> changeProfile(const Deck& deck, const QString& profileId,
                           const std::function<void(Profile&)>& change)
{
    const Profile* profile = deck.findProfile(profileId);
    if (!profile)
        return fail(noSuchProfile(deck, profileId));
    QList<Profile> profiles = deck.profiles();
    change(profiles[profile - deck.profiles().constData()]);
    return deck.withProfiles(std::move(profiles));
}

Result<Deck> removeProfile(const Deck& deck, const QString& profileId)
{
    QList<Profile> profiles = deck.profiles();
    profiles.removeIf([&](const Profile& profile) { return profile.id == profileId; });
    return deck.withProfiles(std::move(profiles));
}

} // namespace qd
