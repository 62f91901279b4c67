#include "host/guard/Precedents.h"

#include "host/flows/Descriptions.h"

namespace qd {
namespace {

/// Taking a launch out is always safe. A request or a plugin's action may be what stops the run short of a
/// graver step.
bool mayBeTakenOut(const Outline::Line& line, const Concern& concern)
{
    return line.effect == Effect::Launch ||
           (line.effect == Effect::Request && concern.power >= Power::PluginAction) ||
           (line.effect == Effect::Unclassified && concern.power >= Power::PluginAction);
}

bool covers(const Outline& earlier, const Outline& now, const Concern& concern)
{
    const bool mayChangeGesture =
        !concern.isUnattended && !concern.decidesWhatIsLaunched() && earlier.flow->isPressed();
    if ((earlier.flow->trigger != now.flow->trigger && !mayChangeGesture) ||
        (now.isEnabled && !earlier.isEnabled) || !hasSameRange(earlier.slider, now.slider) ||
        (concern.decidesWhatIsLaunched() && !earlier.owner.is(now.owner)) ||
        (concern.feedingLine && earlier.flow->blocks != now.flow->blocks))
        return false;
    auto old = earlier.lines.begin();
    for (const Outline::Line& line : std::span(now.lines).first(concern.length)) {
        for (; old != earlier.lines.end() && !old->saysTheSameAs(line); ++old) {
            if (!mayBeTakenOut(*old, concern))
                return false;
        }
        if (old++ == earlier.lines.end())
            return false;
    }
    return true;
}

void countCalls(const Flow& flow, const QString& providerId, QHash<QString, qsizetype>& most)
{
    QHash<QString, qsizetype> counts;
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* call = std::get_if<DoAction>(&block.step); call && call->provider == providerId) {
            const QString words = describe(*call);
            most[words] = std::max(most.value(words), ++counts[words]);
        }
    });
}

/// The same for any two lines that say the same.
QString wordsOf(const Outline::Line& line)
{
    return line.call() ? describe(*line.call()) : line.condition ? describe(*line.condition) : QString();
}

QString callsIn(const Flow& flow)
{
    QString words;
    forEachBlock(flow.blocks, [&](const Block& block) {
        if (const auto* call = std::get_if<DoAction>(&block.step))
            words += describe(*call);
    });
    return words;
}

} // namespace

bool hasSameRange(const Slider* one, const Slider* other)
{
    return one == other || (one && other &&
                            std::tie(one->min, one->max, one->step, one->throttle) ==
                                std::tie(other->min, other->max, other->step, other->throttle));
}

void Precedents::addReplaced(Outline outline)
{
    m_replaced.push_back(std::move(outline));
}

bool Precedents::claim(const Outline& outline, const Concern& concern)
{
    const Indices& candidates = candidatesFor(outline, concern);
    const Indices& own = m_replacedByOwner[outline.owner.id];
    const auto isCovering = [&](std::size_t index) { return covers(m_replaced[index], outline, concern); };
    if (!concern.isUnattended && !concern.decidesWhatIsLaunched()) {
        return std::ranges::any_of(own, isCovering) || std::ranges::any_of(candidates, isCovering) ||
               hadPressedCopy(*outline.flow);
    }
    // The closest one, so as not to use up another flow's.
    for (const bool mustBeOwn : {true, false}) {
        for (const bool mustBeEqual : {true, false}) {
            for (const std::size_t index : mustBeOwn ? own : candidates) {
                const Outline& earlier = m_replaced[index];
                if ((!mustBeOwn || earlier.owner.is(outline.owner)) && isCovering(index) &&
                    (!mustBeEqual || *earlier.flow == *outline.flow)) {
                    useUp(index);
                    return true;
                }
            }
        }
    }
    return false;
}

/// A flow that covers it has each of its concerning lines, and so the rarest.
const Precedents::Indices& Precedents::candidatesFor(const Outline& outline, const Concern& concern)
{
    for (; m_indexedCount < m_replaced.size(); ++m_indexedCount) {
        m_replacedByOwner[m_replaced[m_indexedCount].owner.id].insert(m_indexedCount);
        for (const Outline::Line& line : m_replaced[m_indexedCount].lines)
            m_replacedByLine[wordsOf(line)].insert(m_indexedCount);
    }
    const Indices* rarest = &m_replacedByLine[wordsOf(outline.lines.front())];
    for (const Outline::Line& line : std::span(outline.lines).first(concern.length)) {
        if (const Indices& sharing = m_replacedByLine[wordsOf(line)]; sharing.size() < rarest->size())
            rarest = &sharing;
    }
    return *rarest;
}

void Precedents::useUp(std::size_t index)
{
    Outline& outline = m_replaced[index];
    m_replacedByOwner[outline.owner.id].erase(index);
    for (const Outline::Line& line : outline.lines)
        m_replacedByLine[wordsOf(line)].erase(index);
    outline.isEnabled = false; // So that its launches count for nothing either.
}

bool Precedents::hadPressedCopy(const Flow& flow)
{
    if (!m_pressedByCalls) {
        forEachEarlierFlow([&pressed = m_pressedByCalls.emplace()](const Flow& earlier) {
            if (earlier.isPressed())
                pressed.insert(callsIn(earlier), &earlier);
        });
    }
    const auto [first, last] = std::as_const(*m_pressedByCalls).equal_range(callsIn(flow));
    return std::any_of(first, last, [&](const Flow* earlier) { return earlier->blocks == flow.blocks; });
}

bool Precedents::ownerHad(const Owner& owner, const Block& step) const
{
    bool isFound = false;
    const auto search = [&](const Flow& flow) {
        forEachBlock(flow.blocks, [&](const Block& block) { isFound |= block == step; });
    };
    if (owner.kind == Owner::Kind::Widget) {
        if (const Deck::Entry* entry = m_before.findWidget(owner.id))
            std::ranges::for_each(entry->widget->flows, search);
    } else if (const AutomationPtr automation = m_before.automations().find(owner.id);
               automation && automation->isEnabled) {
        search(automation->flow);
    }
    return isFound;
}

bool Precedents::hadLaunch(const DoAction& launch, qsizetype times)
{
    const QString words = describe(launch);
    if (const auto [counts, isNew] = m_replacedCalls.try_emplace(launch.provider); isNew) {
        for (const Outline& replaced : m_replaced) {
            if (replaced.isEnabled)
                countCalls(*replaced.flow, launch.provider, counts->second);
        }
    }
    if (m_replacedCalls[launch.provider].value(words) >= times)
        return true;
    if (!m_allCalls.contains(launch.provider)) {
        forEachEarlierFlow([&, &counts = m_allCalls[launch.provider]](const Flow& flow) {
            countCalls(flow, launch.provider, counts);
        });
    }
    return m_allCalls[launch.provider].value(words) >= times;
}

/// An automation that is turned off approves nothing.
void Precedents::forEachEarlierFlow(const std::function<void(const Flow&)>& visit) const
{
    for (const AutomationPtr& automation : m_before.automations().all) {
        if (automation->isEnabled)
            visit(automation->flow);
    }
    for (const PagePtr& page : m_before.allPages()) {
        for (const WidgetPtr& widget : page->widgets)
            std::ranges::for_each(widget->flows, std::cref(visit));
    }
}

} // namespace qd
