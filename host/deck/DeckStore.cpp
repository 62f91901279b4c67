#include "host/deck/DeckStore.h"

#include "host/deck/DeckJson.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

const QString& idOf(const Profile& profile)
{
    return profile.id;
}

template <typename Part>
const QString& idOf(const std::shared_ptr<Part>& part)
{
    return part->id;
}

Statement savePart(const char* kind, const QString& id, const JsonText& json)
{
    return {"INSERT INTO deck_parts (kind, id, json) VALUES (?, ?, ?) "
            "ON CONFLICT DO UPDATE SET json = excluded.json",
            {kind, id, QString::fromStdString(json)}};
}

template <typename Child>
Statement saveParent(const char* kind, const QString& id, Json members, const QList<Child>& children)
{
    Json& childIds = members["children"] = Json::array();
    for (const Child& child : children)
        childIds.push_back(idOf(child));
    return savePart(kind, id, members.dump());
}

Statement saveRoot(const Deck& deck)
{
    return saveParent("deck", "deck", {{"rev", deck.rev()}}, deck.profiles());
}

Statement savePage(const Page& page)
{
    return saveParent("page", page.id, ownMembers(page), page.widgets);
}

Statement saveWidget(const Widget& widget)
{
    return savePart("widget", widget.id, widget.stored);
}

/// Follows the rows down from the deck's own. Runs inside `readJson`.
class PartReader {
public:
    explicit PartReader(const QList<Row>& rows)
    {
        m_parts.reserve(rows.size());
        for (const Row& row : rows)
            m_parts.insert({row[0].toString(), row[1].toString()}, row[2].toByteArray());
    }

    Result<Deck> readDeck() const
    {
        return readJsonText<Deck>(m_parts.value({"deck", "deck"}), maxDeckJsonDepth, [&](const Field& deck) {
            QList<Profile> profiles;
            for (const Field& id : deck["children"].items())
                profiles << readPart<Profile>("profile", id,
                                              [&](const Field& json) { return readProfile(json); });
            return Deck::assemble(deck["rev"].integer(1), profiles);
        });
    }

private:
    template <typename Part, typename Reader>
    Part readPart(const QString& kind, const Field& id, const Reader& reader) const
    {
        auto part = readJsonText<Part>(m_parts.value({kind, id.text()}), maxDeckJsonDepth, reader);
        if (!part)
            throw Field::Mismatch{
                {Fault::Failed, Text("%1 %2: %3").arg(kind, inQuotes(id.text()), part.error().message)}};
        return std::move(*part);
    }

    Profile readProfile(const Field& json) const
    {
        Profile profile{json["id"].text(), json["name"].text(), readGrid(json["grid"]), {}};
        for (const Field& id : json["children"].items())
            profile.pages << readPart<PagePtr>("page", id, [&](const Field& page) { return readPage(page); });
        return profile;
    }

    PagePtr readPage(const Field& json) const
    {
        auto page = std::make_shared<Page>(Page{json["id"].text(), json["name"].text(), {}});
        for (const Field& id : json["children"].items())
            page->widgets << readPart<WidgetPtr>(
                "widget", id, [](const Field& widget) { return readWidget(widget.json()); });
        return page;
    }

    QHash<std::pair<QString, QString>, QByteArray> m_parts;
};

} // namespace

Result<std::optional<Deck>> loadDeck(Database& database)
{
    const auto rows = database.read({"SELECT kind, id, CAST(json AS BLOB) FROM deck_parts"});
    if (!rows)
        return fail(rows.error());
    if (rows->isEmpty())
        return std::nullopt;
    auto deck = PartReader(*rows).readDeck();
    if (!deck)
        return fail(
            Fault::Failed,
            Text::tr("The saved deck cannot be read, and is untouched. %1").arg(deck.error().message));
    return std::move(*deck);
}

QList<Statement> statementsToReplace(const Deck& deck)
{
    QList<Statement> statements{{"DELETE FROM deck_parts"}, saveRoot(deck)};
    for (const Profile& profile : deck.profiles()) {
        statements << saveParent("profile", profile.id, ownMembers(profile), profile.pages);
        for (const PagePtr& page : profile.pages) {
            statements << savePage(*page);
            for (const WidgetPtr& widget : page->widgets)
                statements << saveWidget(*widget);
        }
    }
    return statements;
}

QList<Statement> statementsToUpdate(const Deck& deck, const Changes& changes)
{
    QList<Statement> statements{saveRoot(deck)};
    for (const Page* page : changes.pages)
        statements << savePage(*page);
    for (const Changes::Placed& placed : changes.widgets)
        statements << saveWidget(*placed.widget);
    for (const QString& id : changes.removedWidgetIds)
        statements.append({"DELETE FROM deck_parts WHERE kind = 'widget' AND id = ?", {id}});
    return statements;
}

} // namespace qd
