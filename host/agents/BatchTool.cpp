#include "host/agents/Tool.h"

#include "host/deck/Weight.h"

namespace qd {
namespace {

constexpr qsizetype maxEditsInABatch = 500;
/// Each may copy a whole deck.
constexpr int maxPatchesInABatch = 8;

const Tool& toolNamedBy(const Field& name)
{
    static const std::vector<Tool> tools = editingTools();
    std::vector<std::string_view> names;
    std::ranges::transform(tools, std::back_inserter(names), &Tool::name);
    return tools[name.choice(names)];
}

Result<Edited> batch(const ToolContext& context, const Field& arguments)
{
    const std::vector<Field> edits = arguments["edits"].items();
    if (edits.empty() || std::ssize(edits) > maxEditsInABatch)
        arguments["edits"].reject(Text::tr("A batch has 1 to %1 edits.").arg(maxEditsInABatch));
    Deck deck = context.deck;
    QList<Edited::Report> reports;
    int patches = 0;
    for (const Field& edit : edits) {
        edit.allowOnly({"tool", "arguments"});
        const Tool& tool = toolNamedBy(edit["tool"]);
        if (tool.name == "patch_deck" && ++patches > maxPatchesInABatch) {
            edit.reject(
                Text::tr("A batch may have %1 patches. Join their operations.").arg(maxPatchesInABatch));
        }
        tool.checkArguments(edit["arguments"]);
        Edited one = edit.accept(std::get<Tool::Editor>(tool.handler)(
            {deck, context.engine, context.background}, edit["arguments"]));
        deck = std::move(one.deck);
        if (deck.weight() > context.deck.weight())
            edit.accept(checkDeckWeight(deck.weight()));
        reports << std::move(one.report);
    }
    return Edited{deck, [reports](Adviser& adviser) {
                      Json all;
                      for (const Edited::Report& report : reports)
                          all["results"].push_back(report(adviser));
                      return all;
                  }};
}

} // namespace

std::vector<Tool> batchTools()
{
    return {
        {"batch",
         "Applies several edits in order, all or none, as one revision, one undo step and at most one "
         "prompt. "
         "Only the final layout must be free of overlaps. 'results' has each edit's result. Prefer it for "
         "building a page: give add_page a pageId, and use that in the edits after it.",
         {{"edits", "array", true,
           R"(Each is {"tool": name, "arguments": {...}}, without rev. The tools are upsert_widget, move_widget, )"
           R"(remove_widget, add_page, rename_page, remove_page and patch_deck.)"},
          revParameter},
         batch,
         true}};
}

} // namespace qd
