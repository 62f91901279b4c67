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
    return {"INSERT INTO deck_parts (kind, id, json) VALUES (?, ?, CAST(? AS TEXT)) "
            "ON CONFLICT DO UPDATE SET json = excluded.json",
            {kind, id, QByteArray::fromStdString(json)}};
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
    const Json members{
        {"schema", deck.schema()}, {"rev", deck.rev()}, {"automationsRev", deck.revisions().automations}};
    return saveParent("deck", "deck", members, deck.profiles());
}

Statement saveAutomations(const Deck& deck)
{
    return savePart("automations", "automations", deck.automations().stored);
}

Statement saveProfile(const Profile& profile)
{
    return saveParent("profile", profile.id, ownMembers(profile), profile.pages);
}

Statement removePart(const char* kind, const QString& id)
{
    return {"DELETE FROM deck_parts WHERE kind = ? AND id = ?", {kind, id}};
}

Statement savePage(const Page& page)
{
    return saveParent("page", page.id, ownMembers(page), page.widgets);
}

Statement saveWidget(const Widget& widget)
{
    return savePart("widget", widget.id, widget.stored);
}

/// Reads every row of one kind with `reader(json, text)`, into `parts` by id.
template <typename Part, typename Reader>
Result<> loadParts(Database& database, const char* kind, QHash<QString, Part>& parts, const Reader& reader)
{
    const Statement query{"SELECT id, CAST(json AS BLOB) FROM deck_parts WHERE kind = ?", {kind}};
    return database.readEach(query, [&](const Row& row) -> Result<> {
        const QByteArray text = row[1].toByteArray();
        auto part =
            readJsonText<Part>(text, maxDeckJsonDepth, [&](const Field& json) { return reader(json, text); });
        if (!part) {
            return fail(Fault::Failed,
                        Text::tr("The saved deck cannot be read, and is untouched. See the %1 %2. %3")
                            .arg(kind, inQuotes(row[0].toString()), part.error().message));
        }
        parts.emplace(row[0].toString(), std::move(*part));
        return {};
    });
}

template <typename Child>
QList<Child> childrenOf(const Field& parent, const QHash<QString, Child>& loaded)
{
    QList<Child> children;
    for (const Field& id : parent["children"].items()) {
        const auto found = loaded.find(id.text());
        if (found == loaded.end())
            id.reject(Text::tr("The part %1 is missing.").arg(inQuotes(id.text())));
        children << *found;
    }
    return children;
}

} // namespace

Result<std::optional<Deck>> loadDeck(Database& database)
{
    QHash<QString, WidgetPtr> widgets;
    QHash<QString, PagePtr> pages;
    QHash<QString, Profile> profiles;
    QHash<QString, Automations> documents;
    QHash<QString, Deck> decks;
    const auto widget = [](const Field& json, const QByteArray& text) {
        return readWidget(json, text.toStdString());
    };
    const auto page = [&](const Field& json, const QByteArray&) {
        return std::make_shared<const Page>(
            Page{json["id"].text(), json["name"].text(), childrenOf(json, widgets)});
    };
    const auto profile = [&](const Field& json, const QByteArray&) {
        return Profile{json["id"].text(), json["name"].text(), readGrid(json["grid"]),
                       childrenOf(json, pages)};
    };
    const auto automations = [](const Field& json, const QByteArray&) { return readAutomations(json); };
    const auto deck = [&](const Field& json, const QByteArray&) {
        if (documents.empty())
            json.reject(Text::tr("The part %1 is missing.").arg(inQuotes("automations")));
        return json.accept(Deck::assemble(childrenOf(json, profiles)))
            .withAutomations(*documents.cbegin())
            .withSchemaAtLeast(json["schema"].smallInteger(Deck::oldestSchema, Deck::newestSchema))
            .withRevisions({json["rev"].integer(1), json["automationsRev"].integer(0)});
    };

    const Result<> loaded =
        loadParts(database, "widget", widgets, widget)
            .and_then([&] { return loadParts(database, "page", pages, page); })
            .and_then([&] { return loadParts(database, "profile", profiles, profile); })
            .and_then([&] { return loadParts(database, "automations", documents, automations); })
            .and_then([&] { return loadParts(database, "deck", decks, deck); });
    if (!loaded)
        return fail(loaded.error());
    if (!decks.empty())
        return *decks.cbegin();
    if (!widgets.empty() || !pages.empty() || !profiles.empty() || !documents.empty()) {
        return fail(
            Fault::Failed,
            Text::tr("The saved deck cannot be read, and is untouched. Its list of profiles is missing."));
    }
    return std::nullopt;
}

QList<Statement> statementsToReplace(const Deck& deck)
{
    QList<Statement> statements{{"DELETE FROM deck_parts"}, saveRoot(deck), saveAutomations(deck)};
    for (const Profile& profile : deck.profiles()) {
        statements << saveProfile(profile);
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
    if (changes.hasNewAutomations)
        statements << saveAutomations(deck);
    for (const Profile* profile : changes.profiles)
        statements << saveProfile(*profile);
    for (const Page* page : changes.pages)
        statements << savePage(*page);
    for (const Changes::Placed& placed : changes.widgets)
        statements << saveWidget(*placed.widget);
    for (const QString& id : changes.removedProfileIds)
        statements << removePart("profile", id);
    for (const QString& id : changes.removedPageIds)
        statements << removePart("page", id);
    for (const WidgetPtr& widget : changes.removedWidgets)
        statements << removePart("widget", widget->id);
    return statements;
}

} // namespace qd
