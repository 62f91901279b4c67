#include "host/agents/Tool.h"

#include "host/runtime/DryRun.h"

namespace qd {
namespace {

Result<JsonText> getAutomations(const ToolContext& context, const Field&)
{
    return withMember(Json{{"automationsRev", context.deck.revisions().automations}}.dump(), "document",
                      context.deck.automations().stored);
}

Json doubtsAboutAutomations(Adviser& adviser)
{
    Json report = Json::object();
    for (const AutomationPtr& automation : adviser.deck().automations().all)
        fileDoubts(report, automation->id, adviser.doubtsAbout(*automation));
    return report;
}

Result<Edited> putAutomations(const ToolContext& context, const Field& arguments)
{
    return readJson<Automations>(arguments["document"].object(), readAutomations)
        .map([&](const Automations& automations) {
            return Edited{context.deck.withAutomations(automations), doubtsAboutAutomations};
        });
}

ToolOutput reportOf(const DryRun& run)
{
    return ToolOutput::ofJson(Json{{"outcome", outcomeNames.at(static_cast<std::size_t>(run.ending.outcome))},
                                   {"trace", run.trace.toJson(run.ending)}}
                                  .dump());
}

void dryRunAutomation(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const QString id = arguments["automationId"].text();
    const AutomationPtr automation = context.deck.automations().find(id);
    if (!automation)
        return done(fail(context.deck.automations().noSuchAutomation(id)));
    Arguments inputs = presumedInputs(automation->flow.trigger);
    for (const auto& [name, value] : arguments["inputs"].members())
        inputs.insert_or_assign(name, value.text());
    if (!automation->isEnabled)
        return done(reportOf({{Outcome::Failed, turnedOff(*automation)}, {}}));
    context.engine.variables.whenKnown(
        namesReadBy(automation->flow.blocks), [context, automation, inputs, done] {
            done(reportOf(dryRun(automation->owner(), automation->flow, inputs,
                                 context.engine.variables.scope(), context.engine.readiness)));
        });
}

} // namespace

std::vector<Tool> automationTools()
{
    return {
        {"get_automations", "Returns the automations document and its automationsRev.", {}, getAutomations},
        {"put_automations",
         "Replaces the whole automations document. A launch, keystrokes or a plugin's action in an "
         "automation is "
         "saved only if the user approves, and the call waits up to 50 s for that. 'unavailable' names those "
         "that "
         "cannot run at the moment.",
         {{"document", "object", true,
           R"(For example {"schema": 3, "automations": [{"id": "tick", "name": "Tick", "trigger": {"on": "schedule", )"
           R"("everySeconds": 60}, "body": [blocks]}]}. Other triggers: {"on": "schedule", "at": "18:30", "days": )"
           R"(["mon"]}, {"on": "variables", "names": [...]}, {"on": "pluginEvent", "plugin", "event", "filter"}, )"
           R"({"on": "widget", "widgetId"}, {"on": "manual"}.)"},
          {"automationsRev", "integer", true, "From your last get_automations or put_automations."}},
         putAutomations,
         true,
         Document::Automations},
        {"dry_run_automation",
         "Traces what a saved automation would do now. It runs no action, waits for nothing and changes no "
         "variable.",
         {{"automationId", "string", true, "An id from get_automations."},
          {"inputs", "object", false, "For one that an event starts: the event's fields, as text."}},
         dryRunAutomation},
    };
}

} // namespace qd
