#include "host/editing/DeckPatch.h"

#include "host/base/JsonPatch.h"
#include "host/base/Overloaded.h"
#include "host/deck/DeckJson.h"
#include "host/deck/Weight.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

/// The deck as JSON in which stand-ins take the place of whatever the patch has not touched.
class FoldedDeck {
public:
    explicit FoldedDeck(const Deck& deck) : m_deck(deck) {}

    Json write()
    {
        Json document{{"schema", m_deck.schema()}, {"rev", m_deck.rev()}};
        for (const Profile& profile : m_deck.profiles())
            document["profiles"].emplace_back(ownMembers(profile))["pages"] = standInsFor(profile.pages);
        return document;
    }

    void unfold(Json& standIn)
    {
        standIn = match(
            partFor(standIn), [](const WidgetPtr* widget) { return Json::parse((*widget).stored()); },
            [this](const PagePtr* page) {
                Json json = ownMembers(**page);
                json["widgets"] = standInsFor((*page)->widgets);
                return json;
            });
    }

    Result<Deck> read(const Field& document)
    {
        document.allowOnly({"schema", "rev", "profiles"});
        const int schema = document["schema"].smallInteger(Deck::oldestSchema, Deck::newestSchema);
        QList<Profile> profiles;
        for (const Field& json : document["profiles"].items()) {
            profiles << readOwnMembersOfProfile(json);
            profiles.last().pages = readParts(json["pages"], &FoldedDeck::readPage);
        }
        return m_deck.withSchemaAtLeast(schema).withProfiles(std::move(profiles));
    }

private:
    using Part = std::variant<const PagePtr*, const WidgetPtr*>;

    template <typename Pointer>
    Json standInsFor(const QList<Pointer>& parts)
    {
        Json::array_t list;
        list.reserve(parts.size());
        for (const Pointer& part : parts) {
            list.push_back(Json::binary({}, m_parts.size()));
            m_parts.emplace_back(&part);
        }
        return list;
    }

    Part partFor(const Json& standIn) const { return m_parts[standIn.get_binary().subtype()]; }

    template <typename Pointer>
    QList<Pointer> readParts(const Field& list, Pointer (FoldedDeck::*readPart)(const Field&))
    {
        const std::vector<Field> items = list.items();
        QList<Pointer> parts;
        parts.reserve(std::ssize(items));
        for (const Field& json : items) {
            if (!json.json().is_binary()) {
                parts << (this->*readPart)(json);
            } else if (const Part part = partFor(json.json()); std::holds_alternative<const Pointer*>(part)) {
                parts << *std::get<const Pointer*>(part);
            } else {
                json.reject(
                    Text::tr("A page belongs in a profile's pages, and a widget in a page's widgets."));
            }
        }
        return parts;
    }

    PagePtr readPage(const Field& json)
    {
        const auto page = std::make_shared<Page>(readOwnMembersOfPage(json));
        page->widgets = readParts(json["widgets"], &FoldedDeck::readOrKeepWidget);
        return page;
    }

    WidgetPtr readOrKeepWidget(const Field& json)
    {
        JsonText text = json.object().dump();
        const Deck::Entry* known = m_deck.findWidget(json["id"].text());
        if (known && known->widget.stored() == text)
            return known->widget;
        WidgetPtr widget = readWidget(json, std::move(text));
        m_newWeight += weightOf(widget);
        json.accept(checkDeckWeight(m_newWeight));
        return widget;
    }

    const Deck& m_deck;
    std::vector<Part> m_parts;
    qint64 m_newWeight = 0;
};

} // namespace

Result<Deck> patchDeck(const Deck& deck, const Field& operations)
{
    FoldedDeck folded(deck);
    Json document = folded.write();
    applyPatch(document, operations, [&](Json& standIn) { folded.unfold(standIn); });
    return readJson<Deck>(document, [&](const Field& patched) { return folded.read(patched); });
}

} // namespace qd
