#include "host/guard/Influence.h"

namespace qd {
namespace {

bool isPowerful(Effect effect)
{
    return effect == Effect::Launch || effect == Effect::Keystrokes;
}

} // namespace

Influence::Influence(const Deck& deck, const Catalogue& catalogue) : m_deck(deck), m_catalogue(catalogue)
{
    for (const AutomationPtr& automation : deck.automations().all) {
        if (automation->isEnabled)
            m_outlines.push_back(outlineOf(*automation, catalogue));
    }
    std::size_t known = 0;
    do {
        known = m_feeding.size() + m_steering.size();
        for (const Provider* provider : catalogue.providers()) {
            const ProviderInfo& info = provider->info();
            if (std::ranges::any_of(info.actions, isPowerful, &ActionSpec::effect) || launchFedBy(info.id) ||
                flowSteeredBy(info.id))
                include(info.id);
        }
        for (const Outline& outline : m_outlines)
            trace(outline);
    } while (m_feeding.size() + m_steering.size() > known);
}

const Owner* Influence::find(const Names& names, const QString& changed)
{
    if (changed.isEmpty())
        return nullptr;
    if (const auto below = names.lower_bound(changed + '.');
        below != names.end() && below->first.startsWith(changed + '.'))
        return &below->second;
    for (qsizetype end = changed.size(); end > 0; end = changed.lastIndexOf('.', end - 1)) {
        if (const auto above = names.find(changed.left(end)); above != names.end())
            return &above->second;
    }
    return nullptr;
}

/// A widget without the topic has only fixed steps on a press, through which nothing passes.
void Influence::include(const QString& providerId)
{
    if (m_includedProviders.contains(providerId))
        return;
    m_includedProviders.insert(providerId);
    for (const WidgetPtr& widget : m_deck.widgetsOn(automatingTopic(providerId)))
        std::ranges::move(outlinesOf(*widget, m_catalogue), std::back_inserter(m_outlines));
}

void Influence::trace(const Outline& outline)
{
    std::optional<Owner> steered;
    for (const Outline::Line& line : outline.lines) {
        const Owner* fed = line.effect == Effect::Launch ? &outline.owner : launchFedBy(line.changes);
        if (fed) {
            QStringList names;
            line.block->collectNames(names);
            addSources(outline, names, m_feeding, *fed);
        }
        if (isPowerful(line.effect) && line.isUnattended) {
            steered = outline.owner;
        } else if (const Owner* reached =
                       fed && line.effect != Effect::Launch ? fed : flowSteeredBy(line.changes)) {
            steered = *reached;
        }
    }
    if (steered)
        addSources(outline, namesReadBy(outline.flow->blocks) + namesBehind(outline.flow->trigger),
                   m_steering, *steered);
}

void Influence::addSources(const Outline& outline, QStringList names, Names& to, const Owner& affected) const
{
    if (names.removeIf([](const QString& name) { return name.startsWith(inputPrefix); }) > 0)
        names += namesBehind(outline.flow->trigger);
    for (const QString& name : std::as_const(names))
        to.emplace(name, affected);
}

QStringList Influence::namesBehind(const Trigger& trigger) const
{
    if (const auto* watched = std::get_if<OnVariables>(&trigger))
        return watched->names;
    const auto* on = std::get_if<OnEvent>(&trigger);
    if (!on)
        return {};
    if (const Provider* provider = m_catalogue.provider(on->provider)) {
        for (const EventSpec& event : provider->info().events) {
            if (event.id == on->event && !event.subject.isEmpty())
                return {fillPattern(event.subject, on->filter).value_or(on->provider)};
        }
    }
    return {on->provider};
}

} // namespace qd
