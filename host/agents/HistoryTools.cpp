#include "host/agents/Tool.h"

#include "host/editing/Summary.h"

namespace qd {
namespace {

qint64 limitIn(const Field& arguments)
{
    return arguments["limit"] ? std::clamp<qint64>(arguments["limit"].integer(), 1, 200) : 20;
}

Json listingOf(const HistoryEntry& entry)
{
    return {{"time", entry.time},
            {"by", entry.author.isAgent() ? "agent"
                   : entry.author.isObs() ? "obs"
                                          : "user"},
            {entry.author.isAgent() ? "agentName" : "importedFrom",
             entry.author.isObs() ? QString() : entry.author.name},
            {"kind", writeKindNames.at(static_cast<std::size_t>(entry.kind))},
            {entry.document == Document::Deck ? "rev" : "automationsRev", entry.rev},
            {"summary", describeSummary(entry.summary).english()},
            {"changes", entry.summary.value("changes", Json::array())}};
}

void getHistory(const ToolContext& context, const Field& arguments, const Callback<ToolOutput>& done)
{
    const DeckEditor& editor = context.engine.editor;
    editor.history().recent(
        limitIn(arguments), {}, [&editor, done](const Result<QList<HistoryEntry>>& entries) {
            done(entries.map([&](const QList<HistoryEntry>& found) {
                Json listed = Json::array();
                for (const HistoryEntry& entry : found)
                    listed.push_back(withoutBlanks(listingOf(entry)));
                return ToolOutput::ofJson(Json{{"rev", editor.deck().rev()}, {"entries", listed}}.dump());
            }));
        });
}

Result<JsonText> getRuns(const ToolContext& context, const Field& arguments)
{
    const QString widgetId = arguments["widgetId"].textOr();
    const QString automationId = arguments["automationId"].textOr();
    const bool wantsOnlyFailed = arguments["failedOnly"].booleanOr(false);
    const qint64 limit = limitIn(arguments);
    Json runs = Json::array();
    for (const RunRecordPtr& run : context.engine.runner.log().records()) {
        const bool isOwnersRun =
            (widgetId.isEmpty() && automationId.isEmpty()) ||
            run->owner.id == (run->owner.kind == Owner::Kind::Widget ? widgetId : automationId);
        if (isOwnersRun && (!wantsOnlyFailed || (run->ending && run->ending->isFailure())) &&
            std::ssize(runs) < limit)
            runs.push_back(run->toJson());
    }
    if (runs.empty() && !widgetId.isEmpty() && !context.deck.findWidget(widgetId))
        return fail(noSuchWidget(context.deck, widgetId));
    if (runs.empty() && !automationId.isEmpty() && !context.deck.automations().find(automationId))
        return fail(context.deck.automations().noSuchAutomation(automationId));
    return Json{{"runs", runs}}.dump();
}

} // namespace

std::vector<Tool> historyTools()
{
    const Parameter limit{"limit", "integer", false, "How many to show: 20 unless given, and at most 200."};
    return {
        {"undo",
         "Takes back the deck's last change, whoever made it; changes to the automations alone are not "
         "covered. The rev still rises. "
         "Refused if that would bring back anything that needs the user's approval.",
         {revParameter},
         WriteKind::Undo,
         true},
        {"redo", "Takes back the last undo, on the same terms.", {revParameter}, WriteKind::Redo, true},
        {"get_history",
         "Lists the latest saved changes to the deck and the automations, newest first, with who made each.",
         {limit},
         getHistory},
        {"get_runs",
         "Lists the latest runs of keys and automations, newest first, each with its trace and why it "
         "failed. Ask "
         "the user to press the key: no tool can.",
         {{"widgetId", "string", false, "Only this widget's."},
          {"automationId", "string", false, "Only this automation's."},
          {"failedOnly", "boolean", false, "Only those that failed or hit a limit."},
          limit},
         getRuns},
    };
}

} // namespace qd
