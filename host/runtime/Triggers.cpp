#include "host/runtime/Triggers.h"

#include "host/base/Overloaded.h"
#include "host/runtime/SharedFlow.h"

namespace qd {
namespace {

constexpr int runsStartedInATurn = 8;
/// Past this, changes are merged: the runs that already wait will see the newest values.
constexpr qsizetype maxWaitingRunsOfOneAutomation = 1000;

} // namespace

Arguments presumedInputs(const Trigger& trigger)
{
    const auto* on = std::get_if<OnEvent>(&trigger);
    return on ? Arguments(on->filter.begin(), on->filter.end()) : Arguments();
}

Error turnedOff(const Automation& automation)
{
    return {Fault::Conflict, Text::tr("The automation %1 is turned off.").arg(inQuotes(automation.id))};
}

Triggers::Triggers(const DeckEditor& editor, const Catalogue& catalogue, Variables& variables, Runner& runner,
                   Keys& keys, Clock& clock)
    : m_editor(editor)
    , m_catalogue(catalogue)
    , m_variables(variables)
    , m_runner(runner)
    , m_keys(keys)
    , m_clock(clock)
    , m_starter([this] { startSome(); })
{
    connect(&editor, &DeckEditor::changed, this, &Triggers::onEdit);
    connect(&catalogue, &Catalogue::eventRaised, this, &Triggers::onEvent);
    connect(&keys, &Keys::holdEnded, this, &Triggers::stopOutdated);
    connect(&keys, &Keys::shortPressed, this, &Triggers::onShortPress);
}

void Triggers::start()
{
    std::map<QString, Armed> earlier = std::exchange(m_armed, {});
    for (const AutomationPtr& automation : m_editor.deck().automations().all) {
        if (!automation->isEnabled)
            continue;
        // An interval keeps its beat through edits that leave its trigger alone.
        auto kept = earlier.extract(automation->id);
        if (kept && kept.mapped().automation->flow.trigger == automation->flow.trigger) {
            kept.mapped().automation = automation;
            m_armed.insert(std::move(kept));
        } else {
            Armed& armed = m_armed[automation->id];
            armed.automation = automation;
            arm(armed);
        }
    }
}

void Triggers::arm(Armed& armed)
{
    const auto schedule = [&](const auto& when) {
        armed.schedule.emplace(when, m_clock, [this, &armed] { enqueue(armed); });
    };
    match(
        armed.automation->flow.trigger, [&](const OnInterval& interval) { schedule(interval); },
        [&](const OnTimeOfDay& timeOfDay) { schedule(timeOfDay); },
        [&](const OnVariables& on) {
            const auto start = [this, &armed](const QString& name) {
                const Provider* provider = m_catalogue.providerOfVariable(name);
                enqueue(armed, {}, m_runner.causeIn(provider ? provider->info().id : QString()));
            };
            armed.watch = m_variables.watch(on.names, start, Variables::Change::Real);
        },
        [](const auto&) {});
}

void Triggers::onEdit(const Changes& changes)
{
    if (changes.hasNewAutomations)
        start();
    stopOutdated();
}

void Triggers::stopOutdated()
{
    m_runner.stopIf([this](const RunRecord& run) { return !isStillOnDeck(run.owner, *run.flow); },
                    {Outcome::Cancelled,
                     {Fault::Conflict, Text::tr("It was changed, turned off or removed while it ran.")}});
}

bool Triggers::isStillOnDeck(const Owner& owner, const Flow& flow) const
{
    const auto isSame = [&](const Flow& other) { return &other == &flow || other == flow; };
    if (owner.kind == Owner::Kind::Automation) {
        const auto armed = m_armed.find(owner.id);
        return armed != m_armed.end() && isSame(armed->second.automation->flow);
    }
    const Deck::Entry* entry = m_editor.deck().findWidget(owner.id);
    return entry && std::ranges::any_of(entry->widget->flows, isSame);
}

void Triggers::onEvent(const Event& event)
{
    const auto listens = [&](const Flow& flow) {
        const auto* on = std::get_if<OnEvent>(&flow.trigger);
        return on && on->matches(event);
    };
    const Arguments inputs(event.payload.begin(), event.payload.end());
    const ChainPtr cause = m_runner.causeIn(event.provider);
    for (const AutomationPtr& automation : m_editor.deck().automations().all) {
        if (automation->isEnabled && listens(automation->flow))
            enqueue(m_armed.at(automation->id), inputs, cause);
    }
    for (const WidgetPtr& widget : m_editor.deck().widgetsUnder(listeningTopic(event.provider, event.id))) {
        for (const Flow& flow : widget->flows) {
            if (listens(flow)) {
                m_due.push_back({{}, widget, shareFlow(widget, &flow), inputs, cause});
                m_starter.request();
            }
        }
    }
}

void Triggers::onShortPress(const QString& widgetId)
{
    for (const AutomationPtr& automation : m_editor.deck().automations().all) {
        const auto* on = std::get_if<OnWidget>(&automation->flow.trigger);
        if (on && on->widgetId == widgetId && automation->isEnabled)
            enqueue(m_armed.at(automation->id));
    }
}

void Triggers::enqueue(Armed& armed, Arguments inputs, ChainPtr cause)
{
    if (inputs.empty() && armed.waitingRuns >= maxWaitingRunsOfOneAutomation)
        return;
    ++armed.waitingRuns;
    const AutomationPtr& automation = armed.automation;
    m_due.push_back({automation->id, nullptr, FlowPtr(automation, &automation->flow), std::move(inputs),
                     std::move(cause)});
    m_starter.request();
}

void Triggers::startSome()
{
    for (int started = 0; started < runsStartedInATurn && !m_due.empty(); ++started) {
        Due due = std::move(m_due.front());
        m_due.pop_front();
        if (due.widget) {
            if (isStillOnDeck(due.widget->owner(), *due.flow))
                m_keys.runForEvent(due.widget, *due.flow, std::move(due.inputs), std::move(due.cause));
        } else if (const auto armed = m_armed.find(due.automationId); armed != m_armed.end()) {
            armed->second.waitingRuns = std::max<qsizetype>(armed->second.waitingRuns - 1, 0);
            if (const Owner owner = armed->second.automation->owner(); isStillOnDeck(owner, *due.flow))
                m_runner.start({owner, due.flow, std::move(due.inputs), std::move(due.cause)});
        }
    }
    if (!m_due.empty())
        m_starter.request();
}

void Triggers::runNow(const QString& automationId, const Callback<>& done, ChainPtr cause)
{
    const Automations& automations = m_editor.deck().automations();
    const AutomationPtr automation = automations.find(automationId);
    if (!automation)
        return done(fail(automations.noSuchAutomation(automationId)));
    if (!automation->isEnabled)
        return done(fail(turnedOff(*automation)));
    m_runner.start({.owner = automation->owner(),
                    .flow = FlowPtr(automation, &automation->flow),
                    .inputs = presumedInputs(automation->flow.trigger),
                    .cause = std::move(cause),
                    .done = [done](const Ending& ending) { done(ending.result()); }});
}

int Triggers::stopEverything()
{
    m_due.clear();
    for (auto& entry : m_armed)
        entry.second.waitingRuns = 0;
    return m_runner.stopAll();
}

QDateTime Triggers::nextRunOf(const QString& automationId) const
{
    const auto armed = m_armed.find(automationId);
    return armed != m_armed.end() && armed->second.schedule ? armed->second.schedule->next() : QDateTime();
}

} // namespace qd
