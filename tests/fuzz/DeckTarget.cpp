#include "host/advice/Adviser.h"
#include "host/deck/DeckJson.h"
#include "host/deck/Validation.h"
#include "host/editing/Summary.h"
#include "host/guard/Grants.h"
#include "host/guard/Guard.h"
#include "host/runtime/DryRun.h"
#include "host/transfer/Merging.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Decks.h"
#include "tests/fuzz/Sandbox.h"
#include "tests/fuzz/Targets.h"

namespace qd::fuzz {
namespace {

Result<DeckFile> readAsFile(const QByteArray& input)
{
    QFile file(scratchPath("input"));
    check(file.open(QIODevice::WriteOnly) && file.write(input) == input.size() && file.flush(),
          "the input can be saved");
    return readDeckFile(file.fileName());
}

JsonText contentOf(const DeckFile& file)
{
    JsonText text = std::to_string(static_cast<int>(file.scope)) + ' ' + std::to_string(file.schema);
    for (const Profile& profile : file.profiles)
        text += textOf(profile);
    return file.automations ? text + file.automations->stored : text;
}

void checkExportable(DeckFile file, const Engine& engine)
{
    dropSecrets(file, engine.catalogue);
    const QString path = scratchPath(file.automations ? "export.quarterdeck" : "export.json");
    checked(writeDeckFile(path, file, engine.pictures), "what was read can be written");
    check(contentOf(checked(readDeckFile(path), "what was written can be read")) == contentOf(file),
          "a file reads back equal");
}

void checkUnambiguous(const Block& block)
{
    if (const auto* call = std::get_if<DoAction>(&block.step)) {
        for (const auto& [name, operand] : call->arguments)
            check(call->argument(name) == &operand, "a step has one value for each argument", name);
    }
}

void checkFlow(const Owner& owner, const Flow& flow, const Engine& engine)
{
    forEachBlock(flow.blocks, checkUnambiguous);
    const DryRun run =
        dryRun(owner, flow, presumedInputs(flow.trigger), engine.variables.scope(), engine.readiness);
    checked(parseJson(run.trace.toJson(run.ending).dump()), "a trace is strict JSON");
}

/// All that follows an import without anybody pressing a key.
void checkUsable(const Deck& deck, const Changes& changes, const Engine& engine)
{
    Adviser adviser(engine);
    describeSummary(summarise(startingDeck(), deck, changes));
    for (const Changes::Placed& placed : changes.widgets) {
        adviser.doubtsAbout(*placed.widget);
        appearanceOf(*placed.widget, {}, engine.variables.scopeToShow());
        for (const Flow& flow : placed.widget->flows)
            checkFlow(placed.widget->owner(), flow, engine);
    }
    for (const AutomationPtr& automation : deck.automations().all) {
        adviser.doubtsAbout(*automation);
        checkFlow(automation->owner(), automation->flow, engine);
    }
}

} // namespace

void fuzzDeck(const QByteArray& input)
{
    static const Engine& engine = (new Sandbox)->engine;
    const Result<DeckFile> file = readAsFile(input);
    if (!isAccepted(file))
        return;
    checkExportable(*file, engine);
    const Result<Merged> merged = mergeInto(startingDeck(), *file);
    if (!isAccepted(merged))
        return;
    const Changes changes = changesBetween(startingDeck(), merged->deck);
    if (!isAccepted(validate(merged->deck, changes, engine.catalogue)))
        return;
    const auto grants = guardImport(startingDeck(), merged->deck, changes, engine.readiness);
    if (!isAccepted(grants))
        return;
    describe(*grants);
    checkUndoable(startingDeck(), merged->deck);
    checkUsable(merged->deck, changes, engine);
}

} // namespace qd::fuzz
