#include "host/deck/DeckJson.h"

#include "host/deck/Members.h"

#include <optional>

namespace qd {
namespace {

using qd::textOf;

JsonText textOf(const WidgetPtr& widget)
{
    return widget.stored();
}

template <typename Part>
JsonText textOf(const QList<Part>& parts)
{
    JsonText list = "[";
    for (const Part& part : parts)
        list.append(list.size() > 1 ? "," : "").append(textOf(part));
    return list + ']';
}

Grid readGrid(const Field& json)
{
    constexpr int maxPixels = std::numeric_limits<int>::max();
    json.allowOnly({"cols", "rows", "gapX", "gapY", "usableW", "usableH"});
    return {json["cols"].smallInteger(1, Deck::maxGridSpan), json["rows"].smallInteger(1, Deck::maxGridSpan),
            json["gapX"].smallIntegerOr(0, 0, Deck::maxGap), json["gapY"].smallIntegerOr(0, 0, Deck::maxGap),
            json["usableW"].smallIntegerOr(0, 0, maxPixels), json["usableH"].smallIntegerOr(0, 0, maxPixels)};
}

using Found = std::optional<JsonText>;

Found lookUp(const Json& json, const QStringList& tokens)
{
    try {
        return json.at(Json::json_pointer((tokens.isEmpty() ? "" : '/' + tokens.join('/')).toStdString()))
            .dump();
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

Found lookUp(const WidgetPtr& widget, const QStringList& tokens);
Found lookUp(const PagePtr& page, const QStringList& tokens);
Found lookUp(const Profile& profile, const QStringList& tokens);

/// Looks into an object made of its own members and one list of children.
template <typename Child>
Found lookUp(const Json& members, const char* listName, const QList<Child>& children,
             const QStringList& tokens)
{
    if (tokens.isEmpty())
        return withMember(members.dump(), listName, textOf(children));
    if (tokens[0] != listName)
        return lookUp(members, tokens);
    if (tokens.size() == 1)
        return textOf(children);
    const qsizetype index = tokens[1].toLongLong();
    if (index < 0 || index >= children.size() || tokens[1] != QString::number(index))
        return std::nullopt;
    return lookUp(children[index], tokens.sliced(2));
}

Found lookUp(const WidgetPtr& widget, const QStringList& tokens)
{
    return lookUp(Json::parse(widget.stored()), tokens);
}

Found lookUp(const PagePtr& page, const QStringList& tokens)
{
    return lookUp(ownMembers(*page), "widgets", page->widgets, tokens);
}

Found lookUp(const Profile& profile, const QStringList& tokens)
{
    return lookUp(ownMembers(profile), "pages", profile.pages, tokens);
}

} // namespace

Json ownMembers(const Profile& profile)
{
    const Grid& grid = profile.grid;
    return {{"id", profile.id},
            {"name", profile.name},
            {"grid",
             {{"cols", grid.cols},
              {"rows", grid.rows},
              {"gapX", grid.gapX},
              {"gapY", grid.gapY},
              {"usableW", grid.usableW},
              {"usableH", grid.usableH}}}};
}

Json ownMembers(const Page& page)
{
    Json members{{"id", page.id}, {"name", page.name}};
    // Ours alone, so a deck that does not use it stays one that FlexDeck reads.
    if (!page.applications.isEmpty())
        members["apps"] = page.applications;
    return members;
}

Profile readOwnMembersOfProfile(const Field& json, std::string_view children)
{
    json.allowOnly({"id", "name", "grid", children}, {"portraitGrid", "screen"});
    return {readId(json["id"]), readName(json["name"]), readGrid(json["grid"])};
}

Page readOwnMembersOfPage(const Field& json, std::string_view children)
{
    json.allowOnly({"id", "name", "apps", children}, {"background"});
    Page page{readId(json["id"]), readName(json["name"])};
    for (const Field& application : json["apps"].items()) {
        if (page.applications.size() == Deck::maxApplications)
            application.reject(Text::tr("A page may follow %1 applications.").arg(Deck::maxApplications));
        page.applications << readId(application);
    }
    return page;
}

JsonText textOf(const PagePtr& page)
{
    return withMember(ownMembers(*page).dump(), "widgets", textOf(page->widgets));
}

JsonText textOf(const Profile& profile)
{
    return withMember(ownMembers(profile).dump(), "pages", textOf(profile.pages));
}

Result<JsonText> deckJsonAt(const Deck& deck, const QString& pointer)
{
    if (!pointer.isEmpty() && !pointer.startsWith('/')) {
        return fail(Fault::Invalid,
                    Text::tr("%1 is not a JSON Pointer. Write it like \"/profiles/0/pages/0\", or "
                             "leave it empty for the whole deck.")
                        .arg(inQuotes(pointer)));
    }
    const Json members{{"schema", deck.schema()}, {"rev", deck.rev()}};
    if (pointer.count('/') <= maxDeckJsonDepth) {
        if (Found found = lookUp(members, "profiles", deck.profiles(), pointer.split('/').sliced(1)))
            return std::move(*found);
    }
    return fail(Fault::NotFound, Text::tr("There is nothing at %1.").arg(inQuotes(pointer)));
}

} // namespace qd
