#include "host/builtins/obs/Obs.h"

#include "host/base/Log.h"
#include "host/builtins/obs/ObsDeclarations.h"
#include "host/builtins/obs/ObsRewriting.h"

namespace qd {
namespace {

const QString obsConnectedVariable = "obs.connected";

QStringList obsChoicesFor(const ChoiceQuery& query, const ObsState& state)
{
    if (query.argument == "input")
        return obsNamesOf(state.inputs);
    if (query.argument == "scene")
        return obsNamesOf(state.scenes);
    // Until a scene is chosen, the sources of all.
    const bool hasScene = query.others.contains("scene") && !isBlank(query.others["scene"]);
    QStringList sources;
    for (const ObsState::Scene& scene : state.scenes) {
        if (!hasScene || query.others["scene"] == Json(scene.name))
            sources += obsNamesOf(scene.items);
    }
    sources.removeDuplicates();
    return sources;
}

} // namespace

Obs::Obs(ObsConnection& connection, Catalogue& catalogue, DeckEditor& editor, Engine& engine,
         const Clock& clock)
    : BuiltIn(declareObs())
    , m_connection(connection)
    , m_catalogue(catalogue)
    , m_editor(editor)
    , m_engine(engine)
    , m_clock(clock)
{
    QObject::connect(&editor, &DeckEditor::changed, &m_context, [this] { noteWatches(); });
    QObject::connect(&connection, &ObsConnection::statusChanged, &m_context, [this] {
        noteWatches();
        refreshVariables();
    });
    QObject::connect(&connection, &ObsConnection::stateChanged, &m_context,
                     [this](const ObsState* earlier) { noteState(earlier); });
    QObject::connect(&connection, &ObsConnection::surveyed, &m_context,
                     [this] { m_engine.keys.forgetOutageOf("obs"); });
    QObject::connect(&connection, &ObsConnection::renamed, &m_context,
                     [this](const ObsRenaming& renaming) { followRenaming(renaming); });
    QObject::connect(&connection, &ObsConnection::closed, &m_context, [this](const Text& reason) {
        emit m_catalogue.eventRaised({"obs", "disconnected", {{"reason", reason.english()}}});
    });
}

Result<> Obs::foresee(const ActionCall& call) const
{
    const ObsState* state = m_connection.state();
    return state ? checkObsNames(call, *state) : Result<>();
}

void Obs::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const
{
    awaken([this, query, done] {
        if (const ObsState* state = m_connection.state())
            return done(unlabelled(obsChoicesFor(query, *state)));
        done(fail(Fault::Unavailable, m_connection.problem()));
    });
}

QList<VariableSpec> Obs::variables() const
{
    const ObsState* state = m_connection.state();
    const QStringList named = state ? state->namedVariables() : QStringList();
    QList<VariableSpec> specs;
    for (VariableSpec spec : info().variables) {
        if (!spec.name.contains('<')) {
            specs << spec;
            continue;
        }
        const QString end = spec.name.section('>', -1);
        for (const QString& name : named) {
            spec.name = name;
            if (name.endsWith(end))
                specs << spec;
        }
    }
    return specs;
}

MaybeValue Obs::read(const QString& name) const
{
    const ObsState* state = m_connection.state();
    if (name == obsConnectedVariable)
        return state != nullptr;
    return state ? state->read(name, m_clock.now()) : std::nullopt;
}

Text Obs::doubt(const QString& name) const
{
    const ObsState* state = m_connection.state();
    if (!state)
        return name == obsConnectedVariable ? Text() : m_connection.problem();
    const Result<> named = state->checkNamesIn(name);
    return named ? Text() : named.error().message;
}

std::optional<Duration> Obs::steadyFor(const QString& name) const
{
    const ObsState* state = m_connection.state();
    const ObsState::Output* output = state ? state->outputTimedBy(name) : nullptr;
    if (!output || !output->isRunning())
        return std::nullopt;
    return 1s - output->timeAt(m_clock.now()) % 1s;
}

void Obs::noteWatches() const
{
    if (m_connection.setup().address())
        m_wantCheck.request();
}

bool Obs::isWanted() const
{
    const auto listens = [](const AutomationPtr& automation) {
        const auto* on = std::get_if<OnEvent>(&automation->flow.trigger);
        return automation->isEnabled && on && on->provider == "obs";
    };
    const Deck& deck = m_editor.deck();
    return !m_engine.variables.watchedUnder("obs.").isEmpty() ||
           std::ranges::any_of(deck.automations().all, listens) ||
           !deck.widgetsUnder(listeningTopic("obs")).isEmpty();
}

void Obs::noteState(const ObsState* earlier)
{
    const ObsState& state = *m_connection.state();
    refreshVariables();
    for (const Event& event : earlier ? state.eventsSince(*earlier) : QList<Event>{{"obs", "connected", {}}})
        emit m_catalogue.eventRaised(event);
}

void Obs::followRenaming(const ObsRenaming& renaming)
{
    ++m_unsavedRenamings;
    m_editor.submit(
        {.id = m_editor.newWriteId(),
         .author = Author::obs(),
         .edit = [this, renaming, state = *m_connection.state()](
                     const Deck& deck) { return withObsRenaming(deck, renaming, state, m_engine.readiness); },
         .done =
             [this, renaming](const Result<Deck>& saved) {
                 if (!saved) {
                     qCWarning(logDeck).noquote()
                         << "The deck did not follow OBS in renaming" << inQuotes(renaming.from) + '.'
                         << saved.error().message.english();
                 }
                 --m_unsavedRenamings;
                 m_engine.keys.forgetOutageOf("obs");
                 m_refresh.request();
             }});
}

/// Not until the deck has OBS's new names, or its keys would go dim for that moment.
void Obs::refreshVariables()
{
    if (m_unsavedRenamings == 0)
        m_engine.variables.refreshAll("obs.");
}

} // namespace qd
