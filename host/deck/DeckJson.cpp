#include "host/deck/DeckJson.h"

#include <optional>

namespace qd {
namespace {

JsonText textOf(const WidgetPtr& widget);
JsonText textOf(const PagePtr& page);
JsonText textOf(const Profile& profile);

template <typename Part>
JsonText textOf(const QList<Part>& parts)
{
    JsonText list = "[";
    for (const Part& part : parts)
        list.append(list.size() > 1 ? "," : "").append(textOf(part));
    return list + ']';
}

JsonText textOf(const WidgetPtr& widget)
{
    return widget->stored;
}

JsonText textOf(const PagePtr& page)
{
    return withMember(ownMembers(*page).dump(), "widgets", textOf(page->widgets));
}

JsonText textOf(const Profile& profile)
{
    return withMember(ownMembers(profile).dump(), "pages", textOf(profile.pages));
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
    return lookUp(Json::parse(widget->stored), tokens);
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
    return {{"id", page.id}, {"name", page.name}};
}

Grid readGrid(const Field& json)
{
    constexpr int maxGap = 200;
    constexpr int maxPixels = std::numeric_limits<int>::max();
    json.allowOnly({"cols", "rows", "gapX", "gapY", "usableW", "usableH"});
    return {json["cols"].smallInteger(1, Deck::maxGridSpan), json["rows"].smallInteger(1, Deck::maxGridSpan),
            json["gapX"].smallIntegerOr(0, 0, maxGap),       json["gapY"].smallIntegerOr(0, 0, maxGap),
            json["usableW"].smallIntegerOr(0, 0, maxPixels), json["usableH"].smallIntegerOr(0, 0, maxPixels)};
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
