#include "host/guard/Guard.h"

#include "host/flows/Descriptions.h"
#include "host/guard/Grants.h"
#include "host/guard/Influence.h"

namespace qd {
namespace {

using Line = Outline::Line;

/// Why a flow must be one that was already there, or else be approved.
struct Concern {
    Power power = Power::Influence;
    bool isUnattended = false;
    /// How many of its lines decide when and how often the concerning ones run.
    std::size_t length = 0;
    const Line* dynamicLaunch = nullptr;
    const Line* feedingLine = nullptr;
    QList<Fact> consequences;
};

bool isPlainLaunch(const Line& line)
{
    return line.effect == Effect::Launch && !line.isUnattended && !line.isRepeated && !line.isDynamic();
}

bool hasSameSlider(const Slider* one, const Slider* other)
{
    return one == other || (one && other &&
                            std::tie(one->min, one->max, one->step, one->throttle) ==
                                std::tie(other->min, other->max, other->step, other->throttle));
}

/// Whether `now` is `earlier` as far as it matters, less any launches or plugin actions.
bool covers(const Outline& earlier, const Outline& now, const Concern& concern)
{
    const bool mayChangeGesture =
        !concern.isUnattended && !concern.dynamicLaunch && earlier.flow->isPressed();
    if ((earlier.flow->trigger != now.flow->trigger && !mayChangeGesture) ||
        (now.isEnabled && !earlier.isEnabled) || !hasSameSlider(earlier.slider, now.slider) ||
        (concern.dynamicLaunch && !earlier.owner.is(now.owner)))
        return false;
    auto old = earlier.lines.begin();
    for (const Line& line : std::span(now.lines).first(concern.length)) {
        for (; old != earlier.lines.end() && !old->saysTheSameAs(line); ++old) {
            if (old->effect != Effect::Launch && old->effect != Effect::Unclassified)
                return false;
        }
        if (old++ == earlier.lines.end())
            return false;
    }
    return true;
}

class Judge {
public:
    Judge(const Deck& before, const Deck& after, const Catalogue& catalogue)
        : m_before(before)
        , m_after(after)
        , m_catalogue(catalogue)
    {
    }

    Result<QList<Grant>> judge(const Changes& changes)
    {
        collectWidgets(changes);
        collectAutomations(changes);
        // Flows that stayed with their owner go first, so that it is the copy that asks.
        std::ranges::stable_partition(m_changed, [this](const Outline& outline) {
            return outline.owner.kind == Owner::Kind::Widget
                       ? m_before.findWidget(outline.owner.id) != nullptr
                       : m_before.automations().find(outline.owner.id) != nullptr;
        });
        for (const Outline& outline : m_changed) {
            const Result<> judged = judgeFlow(outline).and_then([&] { return checkReviewable(m_grants); });
            if (!judged)
                return fail(judged.error());
        }
        std::ranges::stable_sort(
            m_grants, {}, [](const Grant& grant) { return std::pair(grant.power, !grant.isUnattended); });
        return m_grants;
    }

private:
    void collectWidgets(const Changes& changes)
    {
        const auto add = [this](const Widget& widget, std::vector<Outline>& outlines) {
            std::ranges::move(outlinesOf(widget, m_catalogue), std::back_inserter(outlines));
        };
        for (const Changes::Placed& placed : changes.widgets) {
            const Widget* earlier = placed.earlier.get();
            if (earlier && earlier->flows == placed.widget->flows &&
                hasSameSlider(earlier->slider.get(), placed.widget->slider.get()))
                continue;
            add(*placed.widget, m_changed);
            if (earlier)
                add(*earlier, m_replaced);
        }
        for (const WidgetPtr& removed : changes.removedWidgets)
            add(*removed, m_replaced);
    }

    void collectAutomations(const Changes& changes)
    {
        const auto isUntouched = [](const Automation& automation, const Deck& other) {
            const AutomationPtr twin = other.automations().find(automation.id);
            return twin && twin->isEnabled == automation.isEnabled && twin->flow == automation.flow;
        };
        for (const AutomationPtr& automation : m_after.automations().all) {
            // A new key that takes the id which an automation waits for is a new way to start it.
            const auto* on = std::get_if<OnWidget>(&automation->flow.trigger);
            const bool hasNewKey = on && automation->isEnabled && !m_before.findWidget(on->widgetId) &&
                                   m_after.findWidget(on->widgetId);
            if (hasNewKey || (changes.hasNewAutomations && !isUntouched(*automation, m_before)))
                m_changed.push_back(outlineOf(*automation, m_catalogue));
        }
        for (const AutomationPtr& automation :
             changes.hasNewAutomations ? m_before.automations().all : QList<AutomationPtr>()) {
            if (!isUntouched(*automation, m_after))
                m_replaced.push_back(outlineOf(*automation, m_catalogue));
        }
    }

    Result<> judgeFlow(const Outline& outline)
    {
        if (Result<> allowed = refuseSecrets(outline); !allowed)
            return allowed;
        const Concern concern = concernOf(outline);
        const bool isNew = concern.length > 0 && !wasThere(outline, concern);
        if (isNew && (concern.dynamicLaunch || concern.feedingLine))
            return refuseDynamic(outline, concern);

        QList<Fact> facts;
        Power power = isNew ? concern.power : Power::Launch;
        for (std::size_t i = 0; i < outline.lines.size(); ++i) {
            const Line& line = outline.lines[i];
            const bool isNewLaunch = isPlainLaunch(line) && !wasThere(*line.call());
            if (!isNewLaunch && !(isNew && i < concern.length))
                continue;
            const auto lineFacts = factsOf(line);
            if (!lineFacts)
                return refusal(outline, line, lineFacts.error());
            facts += *lineFacts;
            power = isNewLaunch ? Power::Launch : power;
        }
        if (!facts.isEmpty())
            m_grants << grantFor(outline, power, isNew && concern.isUnattended,
                                 isNew ? facts + concern.consequences : facts);
        return {};
    }

    Concern concernOf(const Outline& outline)
    {
        Concern concern;
        bool isInConcerningRepeat = false;
        for (std::size_t i = 0; i < outline.lines.size(); ++i) {
            const Line& line = outline.lines[i];
            const std::optional<Power> power = powerOf(line, concern);
            // In a loop, what follows a step also comes before its next round.
            if (power || isInConcerningRepeat) {
                concern.length = i + 1;
                isInConcerningRepeat = line.isRepeated;
            }
            if (power) {
                concern.power = std::min(concern.power, *power);
                concern.isUnattended |= line.isUnattended;
            }
        }
        return concern;
    }

    std::optional<Power> powerOf(const Line& line, Concern& concern)
    {
        const Owner* steered = nullptr;
        if (!line.changes.isEmpty()) {
            if (!m_influence)
                m_influence.emplace(m_after, m_catalogue);
            if (m_influence->launchFedBy(line.changes))
                concern.feedingLine = &line;
            steered = m_influence->flowSteeredBy(line.changes);
        }
        if (line.effect == Effect::Launch && !isPlainLaunch(line)) {
            concern.dynamicLaunch = line.isDynamic() ? &line : concern.dynamicLaunch;
            return Power::Launch;
        }
        if (line.isUnattended && line.effect != Effect::Harmless)
            return line.effect == Effect::Keystrokes ? Power::Keystrokes : Power::PluginAction;
        if (steered)
            concern.consequences = {{Text::tr("Can set off"), describe(*steered).translated()}};
        return steered || concern.feedingLine == &line ? std::optional(Power::Influence) : std::nullopt;
    }

    bool wasThere(const Outline& outline, const Concern& concern)
    {
        const auto isCovering = [&](const Outline& earlier) { return covers(earlier, outline, concern); };
        const auto isOwn = [&](const Outline& earlier) {
            return earlier.owner.is(outline.owner) && isCovering(earlier);
        };
        const bool mayBeCopied = !concern.isUnattended && !concern.dynamicLaunch;
        if (mayBeCopied) {
            return std::ranges::any_of(m_replaced, isCovering) || hadFlow([&](const Flow& flow) {
                       return flow.isPressed() && flow.blocks == outline.flow->blocks;
                   });
        }
        auto earlier = std::ranges::find_if(m_replaced, isOwn);
        if (earlier == m_replaced.end())
            earlier = std::ranges::find_if(m_replaced, isCovering);
        if (earlier == m_replaced.end())
            return false;
        m_replaced.erase(earlier); // One approval is for one copy.
        return true;
    }

    bool wasThere(const DoAction& launch) const
    {
        return hadFlow([&](const Flow& flow) { return hasCall(flow.blocks, launch); });
    }

    static bool hasCall(const Blocks& blocks, const DoAction& wanted)
    {
        return std::ranges::any_of(blocks, [&](const Block& block) {
            if (const auto* call = std::get_if<DoAction>(&block.step))
                return *call == wanted;
            return std::ranges::any_of(block.childLists(),
                                       [&](const Blocks* list) { return hasCall(*list, wanted); });
        });
    }

    /// Looks first where the change was made, and only then through the whole deck.
    bool hadFlow(const std::function<bool(const Flow&)>& matches) const
    {
        const auto isInWidget = [&](const WidgetPtr& widget) {
            return std::ranges::any_of(widget->flows, matches);
        };
        return std::ranges::any_of(
                   m_replaced, [&](const Outline& each) { return each.isEnabled && matches(*each.flow); }) ||
               std::ranges::any_of(
                   m_before.automations().all,
                   [&](const AutomationPtr& each) { return each->isEnabled && matches(each->flow); }) ||
               std::ranges::any_of(m_before.allPages(), [&](const PagePtr& page) {
                   return std::ranges::any_of(page->widgets, isInWidget);
               });
    }

    Result<> refuseSecrets(const Outline& outline) const
    {
        for (const Line& line : outline.lines) {
            for (const ArgumentSpec& argument :
                 line.action ? line.action->arguments : QList<ArgumentSpec>()) {
                if (argument.kind == ArgumentKind::Secret && line.call()->argument(argument.name)) {
                    return refusal(
                        outline, line,
                        {Fault::Refused, Text::tr("An agent cannot set secret arguments. Leave out %1.")
                                             .arg(inQuotes(argument.name))});
                }
            }
        }
        return {};
    }

    Result<> refuseDynamic(const Outline& outline, const Concern& concern) const
    {
        if (concern.dynamicLaunch) {
            return refusal(
                outline, *concern.dynamicLaunch,
                {Fault::Refused, Text::tr("A launch that takes a value from a variable, an input or a "
                                          "{{template}} can only be added at the desktop.")});
        }
        const Owner& fed = *m_influence->launchFedBy(concern.feedingLine->changes);
        return refusal(
            outline, *concern.feedingLine,
            {Fault::Refused, Text::tr("This changes what the %1 launches, so it can only be added at the "
                                      "desktop.")
                                 .arg(describe(fed))});
    }

    Result<> refusal(const Outline& outline, const Line& line, const Error& problem) const
    {
        return fail(outline.owner.kind == Owner::Kind::Widget
                        ? locate(problem, *line.block, *m_after.findWidget(outline.owner.id)->widget)
                        : locate(problem, *line.block, m_after.automations()));
    }

    const Deck& m_before;
    const Deck& m_after;
    const Catalogue& m_catalogue;
    std::vector<Outline> m_changed;
    std::vector<Outline> m_replaced;
    std::optional<Influence> m_influence;
    QList<Grant> m_grants;
};

} // namespace

Result<QList<Grant>> guardAgentChange(const Deck& before, const Deck& after, const Changes& changes,
                                      const Catalogue& catalogue)
{
    return Judge(before, after, catalogue).judge(changes);
}

} // namespace qd
