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

} // namespace

bool hasSameRange(const Slider* one, const Slider* other)
{
    return one == other || (one && other &&
                            std::tie(one->min, one->max, one->step, one->throttle) ==
                                std::tie(other->min, other->max, other->step, other->throttle));
}

bool Precedents::claim(const Outline& outline, const Concern& concern)
{
    const auto isCovering = [&](const Outline& earlier) { return covers(earlier, outline, concern); };
    if (!concern.isUnattended && !concern.decidesWhatIsLaunched()) {
        bool isCopy = std::ranges::any_of(m_replaced, isCovering);
        if (!isCopy) {
            forEachEarlierFlow([&](const Flow& flow) {
                isCopy = isCopy || (flow.isPressed() && flow.blocks == outline.flow->blocks);
            });
        }
        return isCopy;
    }
    // The closest one, so as not to use up another flow's.
    const auto closeness = [&](const Outline& each) {
        return !isCovering(each)
                   ? 0
                   : 1 + (each.owner.is(outline.owner) ? 2 : 0) + (*each.flow == *outline.flow ? 1 : 0);
    };
    const auto earlier = std::ranges::max_element(m_replaced, {}, closeness);
    if (earlier == m_replaced.end() || !isCovering(*earlier))
        return false;
    m_replaced.erase(earlier);
    return true;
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
