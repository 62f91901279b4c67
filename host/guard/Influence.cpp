#include "host/guard/Influence.h"

#include "host/secrets/SecretStore.h"

namespace qd {
namespace {

bool isAtOrBelow(const QString& name, const QString& ancestor)
{
    return name.startsWith(ancestor) && (name.size() == ancestor.size() || name[ancestor.size()] == '.');
}

/// "a.b.c", "a.b" and "a".
QStringList withAncestors(const QString& name)
{
    constexpr qsizetype deepest = 64;
    QStringList names{name};
    for (qsizetype dot = name.indexOf('.'); dot > 0 && names.size() < deepest;
         dot = name.indexOf('.', dot + 1))
        names << name.left(dot);
    return names;
}

/// Visits what is filed under the name, or above or below it.
template <typename Filed, typename Visit>
void forEachOverlapping(const std::multimap<QString, Filed>& index, const QString& name, const Visit& visit)
{
    for (const QString& above : withAncestors(name)) {
        for (auto [entry, end] = index.equal_range(above); entry != end; ++entry)
            visit(entry->second);
    }
    for (auto entry = index.lower_bound(name + '.'); entry != index.end() && isAtOrBelow(entry->first, name);
         ++entry)
        visit(entry->second);
}

/// Whether it matters when and how often the step runs.
bool doesTimingMatter(const Outline::Line& line, bool isCauseBuiltIn)
{
    // Any of a plugin's actions might raise any of its events, so asking for those would mean asking for
    // every key.
    if (line.effect == Effect::Unclassified)
        return line.isUnattended && isCauseBuiltIn;
    return isPowerful(line.effect) && (line.isUnattended || (reachesOut(line.effect) && line.isRepeated));
}

} // namespace

Influence::Influence(const Deck& before, const Deck& deck, const Readiness& readiness)
    : m_before(before)
    , m_deck(deck)
    , m_readiness(readiness)
{
    for (const AutomationPtr& automation : deck.automations().all)
        index(outlineOf(*automation, readiness.catalogue));
}

Influence::Reach Influence::reachOfPlugin(const QString& changed, const Deck& deck,
                                          const Readiness& readiness)
{
    Influence influence(deck, deck, readiness);
    influence.m_doPluginStepsMatter = false;
    return influence.reachOf(changed);
}

Influence::Reach Influence::reachOf(const QString& changed)
{
    if (const auto known = m_known.find(changed); known != m_known.end())
        return *known;

    Search search{{{changed, true}}};
    while (!search.next.empty() && !search.found.feedsLaunch) {
        const Change change = search.next.back();
        search.next.pop_back();
        // Once something is found, only feeding a launch could be worse.
        if ((search.found.owner && !change.second) || m_harmless.changes.contains(change) ||
            !search.changes.insert(change).second)
            continue;
        loadReadersOf(change.first);
        followValue(change, search);
        if (!search.found.owner)
            followTiming(change.first, search);
    }
    if (!search.found.owner) {
        m_harmless.changes.merge(search.changes);
        m_harmless.visits.merge(search.visits);
    }
    return *m_known.insert(changed, search.found);
}

Influence::Reach Influence::reachOfAny(const QStringList& changed)
{
    Reach worst;
    for (const QString& name : changed) {
        if (const Reach reach = reachOf(name); !worst.owner || (reach.feedsLaunch && !worst.feedsLaunch))
            worst = reach;
    }
    return worst;
}

void Influence::followValue(const Change& change, Search& search) const
{
    forEachOverlapping(m_takers, change.first, [&](const Step& step) {
        // Also one that is turned off: the person who turns it on will not expect its values to have changed.
        if (change.second && step.line->effect == Effect::Launch)
            search.found = {step.outline->owner, true};
        if (!step.outline->isEnabled)
            return;
        if (!search.found.owner && doValuesMatter(step))
            search.found.owner = step.outline->owner;
        for (const QString& changed : change.second ? step.line->changes : QStringList())
            search.next.emplace_back(changed, true);
    });
}

void Influence::followTiming(const QString& name, Search& search) const
{
    const Provider* source = m_readiness.catalogue.provider(name.section('.', 0, 0));
    const bool isBuiltIn = source && source->info().isBuiltIn;
    forEachOverlapping(m_readers, name, [&](const Outline* outline) {
        if (m_harmless.visits.contains({outline, isBuiltIn}) ||
            !search.visits.emplace(outline, isBuiltIn).second)
            return;
        for (const Outline::Line& line : outline->lines) {
            if (!search.found.owner && doesTimingMatter(line, isBuiltIn && m_doPluginStepsMatter))
                search.found.owner = outline->owner;
            for (const QString& changed : line.changes)
                search.next.emplace_back(changed, false);
        }
    });
}

bool Influence::doValuesMatter(const Step& step) const
{
    const auto& [outline, line] = step;
    if (line->effect == Effect::Keystrokes) {
        // What this very write has a key type on a press, it could as well have spelt out.
        const Deck::Entry* earlier = m_before.findWidget(outline->owner.id);
        return earlier && std::ranges::count(earlier->widget->flows, *outline->flow) > 0;
    }
    // A secret is bound to its step's other arguments, but a variable among them could still name another
    // host.
    return reachesOut(line->effect) ||
           (line->call() && m_readiness.secrets.hasAnyFor(outline->owner, *line->call()));
}

void Influence::loadReadersOf(const QString& name)
{
    QStringList topics{readingTopic(name)};
    for (const QString& providerId : withAncestors(name))
        topics << listeningTopic(providerId);
    for (const QString& topic : std::as_const(topics)) {
        if (!m_loadedTopics.contains(topic))
            load(m_deck.widgetsUnder(topic));
        m_loadedTopics.insert(topic);
    }
}

void Influence::load(const QList<WidgetPtr>& widgets)
{
    for (const WidgetPtr& widget : widgets) {
        if (m_loadedWidgets.contains(widget.get()))
            continue;
        m_loadedWidgets.insert(widget.get());
        for (Outline& outline : outlinesOf(*widget, m_readiness.catalogue))
            index(std::move(outline));
    }
}

void Influence::index(Outline outline)
{
    const Outline& kept = m_outlines.emplace_back(std::move(outline));
    const QStringList behindInputs = namesBehind(kept.flow->trigger);
    for (const Outline::Line& line : kept.lines) {
        QStringList taken;
        if (line.kind == Outline::Line::Kind::Step)
            line.block->collectNames(taken);
        if (taken.removeIf([](const QString& name) { return name.startsWith(inputPrefix); }) > 0)
            taken += behindInputs;
        taken.removeDuplicates();
        for (const QString& name : std::as_const(taken))
            m_takers.emplace(name, Step{&kept, &line});
    }

    QStringList names = kept.isEnabled ? namesReadBy(kept.flow->blocks) + behindInputs : QStringList();
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        m_readers.emplace(name, &kept);
}

QList<Influence::Step> Influence::writersFor(const Outline& reader)
{
    const QStringList names = namesReadBy(reader.flow->blocks) + namesBehind(reader.flow->trigger);
    if (names.isEmpty())
        return {};
    if (!m_writers) {
        for (const PagePtr& page : m_deck.allPages())
            load(page->widgets);
        m_writers.emplace();
        for (const Outline& outline : m_outlines) {
            for (const Outline::Line& line : outline.lines) {
                if (outline.isEnabled && !line.changes.isEmpty() && line.effect == Effect::Harmless)
                    m_writers->push_back({&outline, &line});
            }
        }
        std::stable_partition(m_writers->begin(), m_writers->end(),
                              [](const Step& writer) { return writer.line->isUnattended; });
    }
    const std::set<QString> wanted(names.begin(), names.end());
    const auto isWanted = [&](const QString& changed) {
        const auto below = wanted.lower_bound(changed + '.');
        return (below != wanted.end() && isAtOrBelow(*below, changed)) ||
               std::ranges::any_of(withAncestors(changed),
                                   [&](const QString& each) { return wanted.contains(each); });
    };
    QList<Step> writers;
    std::ranges::copy_if(*m_writers, std::back_inserter(writers), [&](const Step& writer) {
        return writer.outline->flow != reader.flow && std::ranges::any_of(writer.line->changes, isWanted);
    });
    return writers;
}

QStringList Influence::namesBehind(const Trigger& trigger) const
{
    if (const auto* watched = std::get_if<OnVariables>(&trigger))
        return watched->names;
    const auto* on = std::get_if<OnEvent>(&trigger);
    if (!on)
        return {};
    if (const Provider* provider = m_readiness.catalogue.provider(on->provider)) {
        for (const EventSpec& event : provider->info().events) {
            if (event.id == on->event && !event.subject.isEmpty())
                return {fillPattern(event.subject, on->filter).value_or(on->provider)};
        }
    }
    return {on->provider};
}

} // namespace qd
