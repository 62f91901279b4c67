#include "host/deck/DeckParts.h"

#include "host/deck/DeckJson.h"
#include "host/deck/WidgetJson.h"

namespace qd {
namespace {

const QString& idOf(const Profile& profile)
{
    return profile.id;
}

const QString& idOf(const PagePtr& page)
{
    return page->id;
}

const QString& idOf(const WidgetPtr& widget)
{
    return widget.id();
}

template <typename Child>
StoredPart parentPart(const char* kind, const QString& id, Json members, const QList<Child>& children)
{
    Json& childIds = members["children"] = Json::array();
    for (const Child& child : children)
        childIds.push_back(idOf(child));
    return {kind, id, members.dump()};
}

Text missingPart(const QString& id)
{
    return Text::tr("The part %1 is missing.").arg(inQuotes(id));
}

} // namespace

std::vector<StoredPart> partsOf(const Deck& deck, const Changes& changes)
{
    std::vector<StoredPart> parts;
    for (const Changes::Placed& placed : changes.widgets)
        parts.push_back({"widget", placed.widget.id(), placed.widget.stored(), placed.widget});
    for (const Page* page : changes.pages)
        parts.push_back(parentPart("page", page->id, ownMembers(*page), page->widgets));
    for (const Profile* profile : changes.profiles)
        parts.push_back(parentPart("profile", profile->id, ownMembers(*profile), profile->pages));
    if (changes.hasNewAutomations)
        parts.push_back({"automations", "automations", deck.automations().stored});
    const Json members{
        {"schema", deck.schema()}, {"rev", deck.rev()}, {"automationsRev", deck.revisions().automations}};
    parts.push_back(parentPart("deck", "deck", members, deck.profiles()));
    return parts;
}

Result<> DeckAssembler::add(std::string_view kind, const QByteArray& text)
{
    return readJsonText<void>(text, maxDeckJsonDepth, [&](const Field& json) {
        if (kind == "widget") {
            add(readSavedWidget(json, text.toStdString()));
        } else if (kind == "page") {
            const auto read = std::make_shared<Page>(readOwnMembersOfPage(json, "children"));
            read->widgets = childrenOf(json, &DeckAssembler::widget);
            m_pages.insert(read->id, read);
        } else if (kind == "profile") {
            Profile read = readOwnMembersOfProfile(json, "children");
            read.pages = childrenOf(json, &DeckAssembler::page);
            m_profiles.insert(read.id, read);
        } else if (kind == "automations") {
            m_automations = readAutomations(json);
        } else {
            addDeck(json);
        }
    });
}

void DeckAssembler::addDeck(const Field& json)
{
    if (!m_base && !m_automations)
        json.reject(missingPart("automations"));
    const QList<Profile> profiles = childrenOf(json, &DeckAssembler::profile);
    const Deck deck = json.accept(m_base ? m_base->withProfiles(profiles) : Deck::assemble(profiles));
    m_deck = (m_automations ? deck.withAutomations(*m_automations) : deck)
                 .withSchemaAtLeast(json["schema"].smallInteger(Deck::oldestSchema, Deck::newestSchema))
                 .withRevisions({json["rev"].integer(1), json["automationsRev"].integer(0)});
}

std::optional<WidgetPtr> DeckAssembler::widget(const QString& id) const
{
    if (WidgetPtr given = m_widgets.value(id))
        return given;
    const Deck::Entry* kept = m_base ? m_base->findWidget(id) : nullptr;
    return kept ? std::optional(kept->widget) : std::nullopt;
}

std::optional<PagePtr> DeckAssembler::page(const QString& id) const
{
    const PagePtr found = m_pages.contains(id) || !m_base ? m_pages.value(id) : m_base->sharePage(id);
    return found ? std::optional(found) : std::nullopt;
}

std::optional<Profile> DeckAssembler::profile(const QString& id) const
{
    if (m_profiles.contains(id))
        return m_profiles[id];
    const Profile* kept = m_base ? m_base->findProfile(id) : nullptr;
    if (!kept)
        return std::nullopt;
    Profile updated = *kept;
    for (PagePtr& each : updated.pages)
        each = m_pages.value(each->id, each);
    return updated;
}

template <typename Child>
QList<Child> DeckAssembler::childrenOf(const Field& parent,
                                       std::optional<Child> (DeckAssembler::*find)(const QString&)
                                           const) const
{
    QList<Child> children;
    for (const Field& id : parent["children"].items()) {
        std::optional<Child> child = (this->*find)(id.text());
        if (!child)
            id.reject(missingPart(id.text()));
        children << std::move(*child);
    }
    return children;
}

} // namespace qd
