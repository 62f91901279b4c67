#include "host/guard/Influence.h"

#include "host/secrets/SecretStore.h"

namespace qd {
namespace {

bool isAtOrBelow(const QString& name, const QString& ancestor)
{
    return name.startsWith(ancestor) && (name.size() == ancestor.size() || name[ancestor.size()] == '.');
}

bool overlapsAny(const QString& name, const QStringList& others)
{
    return std::ranges::any_of(
        others, [&](const QString& other) { return isAtOrBelow(name, other) || isAtOrBelow(other, name); });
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

} // namespace

Influence::Influence(const Deck& deck, const Readiness& readiness) : m_deck(deck), m_readiness(readiness)
{
    for (const AutomationPtr& automation : deck.automations().all) {
        if (automation->isEnabled)
            index(outlineOf(*automation, readiness.catalogue));
    }
}

Influence::Reach Influence::reachOf(const QString& changed)
{
    if (const auto known = m_known.find(changed); known != m_known.end())
        return *known;
    Reach found;
    std::set<Change> seen;
    for (std::vector<Change> next{{changed, true}}; !next.empty() && !found.feedsLaunch;) {
        const Change change = next.back();
        next.pop_back();
        // Once something is found, only feeding a launch could be worse.
        if ((found.owner && !change.second) || m_harmless.contains(change) || !seen.insert(change).second)
            continue;
        if (Reach reach = follow(change, next); reach.owner && (!found.owner || reach.feedsLaunch))
            found = std::move(reach);
    }
    if (!found.owner)
        m_harmless.merge(seen);
    return *m_known.insert(changed, found);
}

Influence::Reach Influence::follow(const Change& change, std::vector<Change>& next)
{
    const auto& [name, isValue] = change;
    Reach found;
    for (const Outline* outline : readersOf(name)) {
        for (const Outline::Line& line : outline->lines) {
            const bool takesValue =
                isValue && line.kind == Outline::Line::Kind::Step && takesValueOf(*outline, line, name);
            if (takesValue && line.effect == Effect::Launch)
                return {outline->owner, true};
            if (!found.owner && isSteerable(*outline, line, name))
                found.owner = outline->owner;
            if (!line.changes.isEmpty())
                next.emplace_back(line.changes, takesValue);
        }
    }
    return found;
}

bool Influence::isSteerable(const Outline& outline, const Outline::Line& line, const QString& name) const
{
    if (line.effect == Effect::Harmless)
        return false;
    if (line.effect != Effect::Unclassified)
        return line.isUnattended ||
               (line.effect == Effect::Launch && (line.isRepeated || takesValueOf(outline, line, name)));
    // Any of a plugin's actions might raise any of its events, so asking for those would mean asking for
    // every key.
    const Provider* source = m_readiness.catalogue.provider(name.section('.', 0, 0));
    if (line.isUnattended && source && source->info().isBuiltIn)
        return true;
    // A secret is bound to its step's other arguments, but a variable among them could still name another
    // host.
    return m_readiness.secrets.hasAnyOf(outline.owner) && takesValueOf(outline, line, name);
}

bool Influence::takesValueOf(const Outline& outline, const Outline::Line& line, const QString& name) const
{
    QStringList names;
    line.block->collectNames(names);
    if (std::ranges::any_of(std::as_const(names),
                            [](const QString& each) { return each.startsWith(inputPrefix); }))
        names += namesBehind(outline.flow->trigger);
    return overlapsAny(name, names);
}

std::set<const Outline*> Influence::readersOf(const QString& name)
{
    const QStringList above = withAncestors(name);
    QStringList topics{readingTopic(name)};
    for (const QString& providerId : above)
        topics << listeningTopic(providerId);
    for (const QString& topic : std::as_const(topics)) {
        if (!m_loadedTopics.contains(topic))
            load(m_deck.widgetsUnder(topic));
        m_loadedTopics.insert(topic);
    }

    std::set<const Outline*> readers;
    for (const QString& each : above) {
        for (auto [reader, end] = m_readers.equal_range(each); reader != end; ++reader)
            readers.insert(reader->second);
    }
    for (auto reader = m_readers.lower_bound(name + '.');
         reader != m_readers.end() && isAtOrBelow(reader->first, name); ++reader)
        readers.insert(reader->second);
    return readers;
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
    QStringList names = namesReadBy(kept.flow->blocks) + namesBehind(kept.flow->trigger);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        m_readers.emplace(name, &kept);
}

QList<Influence::Writer> Influence::writersFor(const Outline& reader)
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
                if (!line.changes.isEmpty() && line.effect == Effect::Harmless)
                    m_writers->push_back({&outline, &line});
            }
        }
        std::ranges::stable_partition(*m_writers,
                                      [](const Writer& writer) { return writer.line->isUnattended; });
    }
    const std::set<QString> wanted(names.begin(), names.end());
    const auto isWanted = [&](const QString& changed) {
        const auto below = wanted.lower_bound(changed + '.');
        return (below != wanted.end() && isAtOrBelow(*below, changed)) ||
               std::ranges::any_of(withAncestors(changed),
                                   [&](const QString& each) { return wanted.contains(each); });
    };
    QList<Writer> writers;
    std::ranges::copy_if(*m_writers, std::back_inserter(writers), [&](const Writer& writer) {
        return writer.outline->flow != reader.flow && isWanted(writer.line->changes);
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
