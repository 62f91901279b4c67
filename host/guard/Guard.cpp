#include "host/guard/Guard.h"

#include "host/deck/Validation.h"
#include "host/flows/Descriptions.h"
#include "host/guard/Grants.h"
#include "host/guard/Precedents.h"
#include "host/secrets/SecretStore.h"

namespace qd {
namespace {

using Line = Outline::Line;

/// Of one that is powerful.
Power powerBehind(Effect effect)
{
    return effect == Effect::Launch    ? Power::Launch
           : effect == Effect::Request ? Power::Request
                                       : Power::Keystrokes;
}

/// A request counts as one.
bool isPlainLaunch(const Line& line)
{
    return reachesOut(line.effect) && !line.isUnattended && !line.isRepeated && !line.isDynamic();
}

/// How long after a press of this key the automations that wait for it can start. Nothing if there is no such
/// key.
std::optional<Duration> delayAfterPress(const Deck& deck, const Trigger& trigger)
{
    const auto* on = std::get_if<OnWidget>(&trigger);
    const Deck::Entry* entry = on ? deck.findWidget(on->widgetId) : nullptr;
    if (!entry)
        return std::nullopt;
    const Flow* press = entry->widget->flowFor(Gesture::ShortPress);
    return std::max(press ? longestWaitIn(press->blocks) : 0ms, attendedFor);
}

Error steersLaunch(const Owner& affected)
{
    return {Fault::Refused,
            Text::tr("This changes what the %1 launches, so it can only be added at the desktop.")
                .arg(describe(affected))};
}

class Judge {
public:
    Judge(const Deck& before, const Deck& after, const Changes& changes, const Readiness& readiness,
          bool isImport = false)
        : m_before(before)
        , m_after(after)
        , m_readiness(readiness)
        , m_isImport(isImport)
        , m_precedents(before)
    {
        collectWidgets(changes);
        collectAutomations(changes);
    }

    /// Steps that take values from variables and are new to their owner. `stakeOf` says which matter, and
    /// why.
    QList<Grant> returningSteps(std::optional<Power> (Judge::*stakeOf)(const Outline&, const Line&))
    {
        QList<Grant> grants;
        for (const Outline& outline : m_changed) {
            for (const Line& line : outline.lines) {
                const std::optional<Power> stake =
                    outline.isEnabled && line.takesValues() ? (this->*stakeOf)(outline, line) : std::nullopt;
                if (!stake || m_precedents.ownerHad(outline.owner, *line.block))
                    continue;
                grants << grantFor(outline, *stake, line.isUnattended,
                                   factsOf(line).value() +
                                       presentValuesOf(*line.block, m_readiness.catalogue) +
                                       factsOf(influence().writersFor(outline)));
            }
        }
        return grants;
    }

    std::optional<Power> secretAtStake(const Outline& outline, const Line& line)
    {
        return line.call() && m_readiness.secrets.hasAnyFor(outline.owner, *line.call())
                   ? std::optional(Power::Secret)
                   : std::nullopt;
    }

    std::optional<Power> anythingAtStake(const Outline& outline, const Line& line)
    {
        if (isPowerful(line.effect))
            return powerBehind(line.effect);
        if (!line.changes.isEmpty() && influence().reachOfAny(line.changes).owner)
            return Power::Influence;
        return secretAtStake(outline, line);
    }

    Result<QList<Grant>> judge()
    {
        // Flows that stayed with their owner go first, so that it is the copy that asks.
        std::stable_partition(m_changed.begin(), m_changed.end(), [this](const Outline& outline) {
            return outline.owner.kind == Owner::Kind::Widget
                       ? m_before.findWidget(outline.owner.id) != nullptr
                       : m_before.automations().find(outline.owner.id) != nullptr;
        });
        for (const Outline& outline : m_changed) {
            if (const Result<> judged = refuseSecrets(outline).and_then([&] { return judgeFlow(outline); });
                !judged)
                return fail(judged.error());
        }
        if (const Result<> judged = judgeSources(); !judged)
            return fail(judged.error());
        m_grants += returningSteps(&Judge::secretAtStake);
        std::ranges::stable_sort(
            m_grants, {}, [](const Grant& grant) { return std::pair(grant.power, !grant.isUnattended); });
        return checkAmount().map([this] { return m_grants; });
    }

private:
    Result<> checkAmount() const { return m_isImport ? Result<>() : checkReviewable(m_grants); }
    void collectWidgets(const Changes& changes)
    {
        const auto replace = [this](const Widget& widget) {
            for (Outline& outline : outlinesOf(widget, m_readiness.catalogue))
                m_precedents.addReplaced(std::move(outline));
        };
        for (const Changes::Placed& placed : changes.widgets) {
            const Widget* earlier = placed.earlier.get();
            const QString& source = placed.widget->sourcePrefix;
            if (!source.isEmpty() && !(earlier && earlier->sourcePrefix == source))
                m_newlySourced << placed.widget;
            if (earlier && earlier->flows == placed.widget->flows &&
                hasSameRange(earlier->slider.get(), placed.widget->slider.get()))
                continue;
            std::ranges::move(outlinesOf(*placed.widget, m_readiness.catalogue),
                              std::back_inserter(m_changed));
            if (earlier)
                replace(*earlier);
        }
        for (const WidgetPtr& removed : changes.removedWidgets)
            replace(*removed);
    }

    void collectAutomations(const Changes& changes)
    {
        const auto isTouched = [&](const Automation& automation, const Deck& other) {
            const AutomationPtr twin =
                changes.hasNewAutomations ? other.automations().find(automation.id) : nullptr;
            return changes.hasNewAutomations &&
                   !(twin && twin->isEnabled == automation.isEnabled && twin->flow == automation.flow);
        };
        for (const AutomationPtr& automation : m_after.automations().all) {
            // A key that takes the id which it waits for is a new way to start it, and so is one that puts it
            // off.
            const Trigger& trigger = automation->flow.trigger;
            const bool hasNewKey = automation->isEnabled &&
                                   delayAfterPress(m_after, trigger) > delayAfterPress(m_before, trigger);
            if (hasNewKey || isTouched(*automation, m_before))
                m_changed.push_back(outlineOf(*automation, m_readiness.catalogue));
        }
        for (const AutomationPtr& automation : m_before.automations().all) {
            if (isTouched(*automation, m_after))
                m_precedents.addReplaced(outlineOf(*automation, m_readiness.catalogue));
        }
    }

    Result<> judgeFlow(const Outline& outline)
    {
        const Concern concern = concernOf(outline);
        const bool isNew = concern.length > 0 && !m_precedents.claim(outline, concern);
        if (isNew && concern.decidesWhatIsLaunched() && !m_isImport)
            return refuseDynamic(outline, concern);

        QList<Fact> facts;
        Power power = concern.power;
        QHash<QString, qsizetype> launchCounts;
        for (const Line& line : outline.lines) {
            const bool isNewLaunch =
                isPlainLaunch(line) &&
                !m_precedents.hadLaunch(*line.call(), ++launchCounts[describe(*line.call())]);
            if (!isNewLaunch && !(isNew && &line < outline.lines.data() + concern.length))
                continue;
            const auto lineFacts = factsOf(line);
            // An export may hold a key that was left half made. It cannot run, and says so.
            if (!lineFacts && !m_isImport)
                return refusal(outline, line, lineFacts.error());
            facts += lineFacts.value_or(QList<Fact>());
            if (isNewLaunch)
                power = std::min(power, powerBehind(line.effect));
        }
        if (facts.isEmpty())
            return {};
        m_grants << grantFor(outline, power, isNew && concern.isUnattended,
                             isNew ? facts + circumstancesOf(outline, concern) : facts);
        return checkAmount();
    }

    /// Other flows may read a key's source by the key's id, and its arguments then decide what they get.
    Result<> judgeSources()
    {
        for (const WidgetPtr& widget : std::as_const(m_newlySourced)) {
            const SourceUse use = SourceUse::ofVariable(widget->sourcePrefix);
            const Influence::Reach reach =
                influence().reachOf(SourceUse{use.source}.prefix() + '@' + widget->id);
            if (!reach.owner)
                continue;
            if (reach.feedsLaunch && !m_isImport)
                return fail(steersLaunch(*reach.owner));
            m_grants << grantForSource(*widget, use, *reach.owner);
        }
        return {};
    }

    /// What else on the deck decides when it runs, or is decided by it.
    QList<Fact> circumstancesOf(const Outline& outline, const Concern& concern)
    {
        QList<Fact> facts;
        if (const auto delay = delayAfterPress(m_after, outline.flow->trigger); delay > attendedFor)
            facts.append({Text::tr("The key first waits"), describe(*delay).translated()});
        if (concern.decidesWhatIsLaunched()) {
            facts.append(
                {Text::tr("Beware"), Text::tr("What is launched depends on variables.").translated()});
        }
        if (concern.affected)
            facts.append({Text::tr("Affects"), describe(*concern.affected).translated()});
        return facts + factsOf(influence().writersFor(outline));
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
        const Influence::Reach reach =
            line.changes.isEmpty() ? Influence::Reach() : influence().reachOfAny(line.changes);
        if (reach.owner && !concern.feedingLine) {
            concern.affected = reach.owner;
            concern.feedingLine = reach.feedsLaunch ? &line : nullptr;
        }
        if (reachesOut(line.effect) && !isPlainLaunch(line)) {
            // No value can change a request's host, so a person can judge one that varies.
            if (line.effect == Effect::Launch && line.isDynamic())
                concern.dynamicLaunch = &line;
            return powerBehind(line.effect);
        }
        if (line.isUnattended && line.effect != Effect::Harmless)
            return line.effect == Effect::Keystrokes ? Power::Keystrokes : Power::PluginAction;
        return reach.owner ? std::optional(Power::Influence) : std::nullopt;
    }

    Influence& influence()
    {
        return m_influence ? *m_influence : m_influence.emplace(m_before, m_after, m_readiness);
    }

    Result<> refuseSecrets(const Outline& outline) const
    {
        for (const Line& line : outline.lines) {
            for (const ArgumentSpec& argument :
                 line.action ? line.action->arguments : QList<ArgumentSpec>()) {
                if (argument.kind == ArgumentKind::Secret && line.call()->argument(argument.name)) {
                    return refusal(
                        outline, line,
                        {Fault::Refused,
                         (m_isImport
                              ? Text::tr("A deck must not hold secrets. Take out %1, and enter it under "
                                         "Setup > Secrets.")
                              : Text::tr(
                                    "An agent cannot set secret arguments. Leave out %1: the user enters it "
                                    "under Setup > Secrets."))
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
                                          "{{template}} can only be added at the desktop. Use fixed text.")});
        }
        return refusal(outline, *concern.feedingLine, steersLaunch(*concern.affected));
    }

    Result<> refusal(const Outline& outline, const Line& line, const Error& problem) const
    {
        return fail(outline.owner.kind == Owner::Kind::Widget
                        ? locate(problem, *line.block, *m_after.findWidget(outline.owner.id)->widget)
                        : locate(problem, *line.block, m_after.automations()));
    }

    const Deck& m_before;
    const Deck& m_after;
    const Readiness& m_readiness;
    bool m_isImport;
    Precedents m_precedents;
    std::vector<Outline> m_changed;
    QList<WidgetPtr> m_newlySourced;
    std::optional<Influence> m_influence;
    QList<Grant> m_grants;
};

} // namespace

Result<QList<Grant>> guardAgentChange(const Deck& before, const Deck& after, const Changes& changes,
                                      const Readiness& readiness)
{
    return Judge(before, after, changes, readiness).judge();
}

Result<QList<Grant>> guardImport(const Deck& before, const Deck& after, const Changes& changes,
                                 const Readiness& readiness)
{
    return Judge(before, after, changes, readiness, true).judge();
}

QList<Grant> guardRestoration(const Deck& before, const Deck& after, const Changes& changes,
                              const Readiness& readiness)
{
    return Judge(before, after, changes, readiness).returningSteps(&Judge::anythingAtStake);
}

} // namespace qd
