#include "host/plugins/hostapi/HostState.h"

#include "host/plugins/hostapi/HostCall.h"
#include "host/plugins/protocol/Limits.h"
#include "host/surfaces/KeyViews.h"

namespace qd {
namespace {

/// The text of a list that stops growing before it is too large for a message.
class BoundedList {
public:
    explicit BoundedList(qint64 room = protocol::maxMessageBytes / 2) : m_room(room) {}

    bool isFull() const { return m_room < 0; }
    void add(const Json& entry)
    {
        const JsonText text = isFull() ? JsonText() : entry.dump();
        if (m_room -= std::ssize(text) + 1; !isFull())
            m_text += (m_text.empty() ? "" : ",") + text;
    }
    JsonText text() const { return '[' + m_text + ']'; }

private:
    qint64 m_room;
    JsonText m_text;
};

JsonText stateOf(const char* api, const JsonText& data)
{
    return withMember(Json{{"api", api}}.dump(), "data", data);
}

JsonText pagesState(const QList<Profile>& profiles, const Json& clients)
{
    BoundedList folders;
    BoundedList names(protocol::maxMessageBytes / 4);
    for (const Profile& profile : profiles) {
        names.add({{"id", profile.id}, {"label", titleOf(profile)}});
        for (qsizetype i = 0; i < profile.pages.size() && !folders.isFull(); ++i)
            folders.add({{"id", profile.pages[i]->id}, {"label", titleOf(*profile.pages[i], i)}});
    }
    const JsonText clientsText = Json{{"clients", clients}}.dump();
    return stateOf("deck",
                   withMember(withMember(clientsText, "folders", folders.text()), "profiles", names.text()));
}

JsonText scriptsState(const Deck& deck)
{
    BoundedList scripts;
    for (const AutomationPtr& automation : deck.automations().all) {
        if (isScript(*automation))
            scripts.add({{"id", automation->id}, {"name", automation->owner().name}});
    }
    return stateOf("scripts", scripts.text());
}

Json keyEntry(const Widget& widget, const Page& page, int protocolVersion)
{
    Json states = Json::array();
    for (const States::Named& look :
         widget.states ? std::span(widget.states->looks) : std::span<const States::Named>())
        states.push_back({{"id", look.id}, {"label", look.id}});
    Json entry{{"id", widget.id},
               {"label", widget.owner().name.left(100)},
               {"location", page.name.isEmpty() ? page.id : page.name},
               {"type", widget.slider ? "Slider" : "ActionButton"},
               {"appearanceProperties", {0, 1, 2, 3}}};
    entry[protocolVersion == 1 ? "hasOnOffStates" : "states"] =
        protocolVersion == 1 ? Json(states.size() > 1) : states;
    return entry;
}

/// A large deck does not fit in a message, so the plugin's own keys come first.
JsonText keysState(const Deck& deck, const QString& pluginId, int protocolVersion)
{
    const std::string mention = Json(pluginId).dump();
    BoundedList keys;
    for (const bool isOwn : {true, false}) {
        for (const PagePtr& page : deck.allPages()) {
            for (const WidgetPtr& widget : page->widgets) {
                if (!keys.isFull() && (widget.stored().find(mention) != JsonText::npos) == isOwn)
                    keys.add(keyEntry(*widget, *page, protocolVersion));
            }
        }
    }
    return stateOf("widgets", keys.text());
}

JsonText bindingsState(const Deck& deck, const QString& pluginId)
{
    std::set<Json> bindings;
    const auto note = [&](const Flow& flow) {
        const auto* on = std::get_if<OnEvent>(&flow.trigger);
        if (!on || on->provider != pluginId)
            return;
        Json parameters = Json::object();
        for (const auto& [name, value] : on->filter)
            parameters[name.toStdString()] = {{"value", value}, {"operator", "=="}};
        bindings.insert(Json{{"eventId", on->event}, {"parameters", parameters}});
    };
    for (const WidgetPtr& widget : deck.widgetsUnder(listeningTopic(pluginId)))
        std::ranges::for_each(widget->flows, note);
    for (const AutomationPtr& automation : deck.automations().all) {
        if (automation->isEnabled)
            note(automation->flow);
    }
    BoundedList list;
    for (const Json& binding : bindings)
        list.add(binding);
    return stateOf("event-bindings", list.text());
}

} // namespace

void HostState::start(int protocolVersion)
{
    m_protocolVersion = protocolVersion;
    m_sentHashes = {};
    m_areKeysChanged = true;
    send();
}

void HostState::update(bool areKeysChanged)
{
    m_areKeysChanged |= areKeysChanged;
    if (m_protocolVersion != 0)
        m_throttle.trigger();
}

void HostState::send()
{
    const PluginServices& services = m_link.services;
    Json clients = Json::array();
    for (const Surface* surface : services.surfaces.all()) {
        clients.push_back(
            withoutBlanks({{"clientId", surface->id()},
                           {"deviceId", surface == &services.surfaces.window() ? QString() : surface->id()},
                           {"profileId", surface->profile().id},
                           {"folderId", surface->page().id}}));
    }
    const auto write = [deck = services.engine.editor.deck(), profiles = services.engine.allProfiles(),
                        clients = Json(clients), id = m_link.id, version = m_protocolVersion,
                        hasKeys = std::exchange(m_areKeysChanged, false)] {
        QList<JsonText> states{pagesState(profiles, clients)};
        if (hasKeys)
            states += {scriptsState(deck), keysState(deck, id, version), bindingsState(deck, id)};
        return states;
    };
    services.background.run<QList<JsonText>>(
        write, [this, version = m_protocolVersion](const Result<QList<JsonText>>& states) {
            for (qsizetype i = 0; i < states->size() && version == m_protocolVersion; ++i) {
                const std::size_t hash = std::hash<JsonText>()(states->at(i));
                if (std::exchange(m_sentHashes.at(i), hash) != hash)
                    m_link.push(states->at(i));
            }
        });
}

} // namespace qd
