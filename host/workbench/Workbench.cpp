#include "host/workbench/Workbench.h"

#include "host/builtins/sources/DataSources.h"
#include "host/deck/Delta.h"
#include "host/editing/FormParts.h"
#include "host/runtime/Appearance.h"
#include "host/runtime/DryRun.h"
#include "host/runtime/SharedFlow.h"

namespace qd {

Workbench::Workbench(const Services& services)
    : m_services(services)
    , m_deckFeed(services.editor, services.clock)
    , m_variableFeed(services.engine.variables, services.clock)
    , m_activityFeed(services.engine, services.clock)
    , m_focus(makeFocusWatcher(services.desktop.environment))
    , m_follower(services.editor, services.surface, *m_focus)
{
    connect(&services.engine.catalogue, &Catalogue::changed, this, [this] { m_providerNews.request(); });
    connect(&services.secrets, &SecretStore::changed, this, &Workbench::sendSecrets);
}

void Workbench::announce()
{
    emit m_deckFeed.news({m_services.editor.deck()});
    sendProviders();
    sendSecrets();
}

void Workbench::sendProviders()
{
    QList<ProviderInfo> providers;
    for (const Provider* provider : m_services.engine.catalogue.providers())
        providers << provider->info();
    emit providersChanged(providers);
}

void Workbench::sendSecrets()
{
    QSet<QString> ids;
    for (const SecretSlot& slot : m_services.secrets.filledSlots())
        ids.insert(slot.id);
    emit secretsChanged(ids);
}

void Workbench::write(const Callback<Deck>& done, Write request)
{
    request.id = m_services.editor.newWriteId();
    request.done = [this, done](const Result<Deck>& saved) {
        m_deckFeed.flush();
        done(saved);
    };
    m_services.editor.submit(std::move(request));
}

void Workbench::history(const Callback<QList<HistoryEntry>>& done, qint64 limit) const
{
    m_services.editor.history().recent(limit, {}, done);
}

void Workbench::versionsAround(const Callback<Versions>& done, const HistoryEntry& entry)
{
    m_services.editor.history().wayBackPast(
        entry, [this, done, document = entry.document](const Result<QByteArrayList>& deltas) {
            if (!deltas)
                return done(fail(deltas.error()));
            const auto walkBack = [deltas = *deltas, now = m_services.editor.deck(),
                                   document]() -> Result<Versions> {
                Versions versions{now, now};
                for (const QByteArray& delta : deltas) {
                    const Result<Deck> earlier = applyDelta(versions.before, delta, document);
                    if (!earlier)
                        return fail(earlier.error());
                    versions.after = std::exchange(versions.before, *earlier);
                }
                return versions;
            };
            m_thread.run<Versions>(walkBack, done);
        });
}

void Workbench::choices(const Callback<QList<Choice>>& done, const QString& providerId,
                        const ChoiceQuery& query) const
{
    const Catalogue& catalogue = m_services.engine.catalogue;
    if (const Text why = catalogue.whyOffline(providerId); !why.isEmpty())
        return done(fail(Fault::Unavailable, why));
    if (const auto ready = catalogue.readyAction(providerId, query.action); !ready && !query.isOfEvent)
        return done(fail(ready.error()));
    catalogue.provider(providerId)->choices(query, done);
}

void Workbench::openApplications(const Callback<QStringList>& done) const
{
    m_focus->list(done);
}

void Workbench::setVariable(const Callback<>& done, const QString& name,
                            const std::optional<QString>& typed) const
{
    UserVariables& variables = *m_services.engine.userVariables;
    if (!typed) {
        variables.forget(name);
    } else if (const Result<> written =
                   variables.write({name, UserVariables::interpret(*typed, variables.read(name))});
               !written) {
        return done(written);
    }
    variables.saveNow(done);
}

void Workbench::setSecret(const Callback<>& done, const SecretSlot& slot, const QString& secret) const
{
    m_services.secrets.set(slot, secret, done);
}

void Workbench::listSources(const Callback<QList<Source>>& done) const
{
    done(m_services.builtIns.sources().list().all());
}

void Workbench::saveSource(const Callback<>& done, const Source& source, const TextMap& secrets) const
{
    m_services.builtIns.sources().list().save(source, secrets, done);
}

void Workbench::removeSource(const Callback<>& done, const QString& id) const
{
    m_services.builtIns.sources().list().remove(id, done);
}

void Workbench::testSource(const Callback<SourceReading>& done, const Source& source,
                           const TextMap& secrets) const
{
    m_services.builtIns.sources().test({source, {}, secrets}, done);
}

/// Gathers the traces of the runs that this owner starts from now on.
Callback<> Workbench::reportingRunsOf(const Owner& owner, const Callback<Trial>& done) const
{
    const Runner& runner = m_services.engine.runner;
    return [&runner, owner, lastBefore = runner.lastRunId(), done](const Result<>& outcome) {
        Trial trial{outcome ? Ending() : Ending{Outcome::Failed, outcome.error()}};
        for (const RunRecordPtr& run : runner.log().records()) {
            if (run->id > lastBefore && run->owner.is(owner))
                trial.lines = run->trace.toLines() + trial.lines;
        }
        done(trial);
    };
}

void Workbench::test(const Callback<Trial>& done, const Owner& owner, const Json& shown,
                     std::size_t flowIndex)
{
    const auto run = [this, done, owner, shown, flowIndex] {
        const Deck& deck = m_services.editor.deck();
        if (shown.is_null() || partOf(deck, owner) != shown) {
            return done(
                fail(Fault::Conflict, Text::tr("What is saved is not what you saw, so nothing was run.")));
        }
        if (owner.kind == Owner::Kind::Automation)
            return m_services.engine.triggers.runNow(owner.id, reportingRunsOf(owner, done));
        const WidgetPtr widget = deck.findWidget(owner.id)->widget;
        if (flowIndex >= widget->flows.size())
            return done(fail(Fault::NotFound, Text::tr("There are no steps to test.")));
        testKey(widget, widget->flows[flowIndex], reportingRunsOf(owner, done));
    };
    // The click that starts a test also saves the field that was being typed in.
    m_services.editor.afterWrites(run);
}

void Workbench::testKey(const WidgetPtr& widget, const Flow& flow, const Callback<>& report) const
{
    Engine& engine = m_services.engine;
    if (const auto* gesture = std::get_if<Gesture>(&flow.trigger)) {
        // The start of a hold is never left without its end.
        return *gesture >= Gesture::HoldStart ? engine.keys.tap(widget, report)
                                              : engine.keys.perform(widget, *gesture, report);
    }
    if (std::holds_alternative<OnSlide>(flow.trigger)) {
        const auto shown =
            appearanceOf(*widget, engine.keys.memoryOf(widget->id), engine.variables.scope()).value;
        return engine.keys.slide(widget, shown.value_or(widget->slider->min), report);
    }
    engine.runner.start({.owner = widget->owner(),
                         .flow = shareFlow(widget, &flow),
                         .inputs = presumedInputs(flow.trigger),
                         .done = [report](const Ending& ending) { report(ending.result()); }});
}

void Workbench::dryRunAutomation(const Callback<Trial>& done, const QString& automationId) const
{
    m_services.editor.afterWrites([&engine = m_services.engine, done, automationId] {
        const AutomationPtr automation = engine.editor.deck().automations().find(automationId);
        if (!automation)
            return done(fail(engine.editor.deck().automations().noSuchAutomation(automationId)));
        engine.variables.whenKnown(namesReadBy(automation->flow.blocks), [&engine, automation, done] {
            const DryRun run =
                dryRun(automation->owner(), automation->flow, presumedInputs(automation->flow.trigger),
                       engine.variables.scope(), engine.readiness);
            done(Trial{run.ending, run.trace.toLines()});
        });
    });
}

void Workbench::makeReadyPage(const Callback<DeckFile>& done, ReadyPage which) const
{
    const auto make = [&catalogue = m_services.engine.catalogue, done,
                       which](const Result<QList<Choice>>& scenes) {
        done(readyPage(which, catalogue, scenes.value_or(QList<Choice>())));
    };
    which == ReadyPage::Streaming ? choices(make, "obs", {"set_scene", "scene", Json::object()}) : make({});
}

void Workbench::exportTo(const Callback<QList<Text>>& done, const ExportRequest& request) const
{
    m_services.editor.afterWrites([this, request, done] { m_services.transfers.exportTo(request, done); });
}

void Workbench::importFrom(const Callback<Imported>& done, const ImportRequest& request)
{
    m_services.transfers.importFrom(request, [this, done](const Result<Imported>& imported) {
        m_deckFeed.flush();
        done(imported);
    });
}

void Workbench::listBackups(const Callback<QList<Backup>>& done, bool takesOne) const
{
    Backups& backups = m_services.backups;
    if (!takesOne)
        return done(backups.list());
    backups.takeNow(
        [&backups, done](const Result<>& taken) { done(taken.map([&] { return backups.list(); })); });
}

} // namespace qd
