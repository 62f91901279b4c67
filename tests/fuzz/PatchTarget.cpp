#include "host/base/JsonPatch.h"
#include "host/editing/DeckPatch.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Decks.h"
#include "tests/fuzz/Targets.h"

namespace qd::fuzz {
namespace {

Result<Json> patched(Json document, const Json& patch)
{
    return readJson<Json>(patch, [&](const Field& operations) {
        applyPatch(document, operations);
        return std::move(document);
    });
}

Result<Deck> patched(const Deck& deck, const Json& patch)
{
    return readJson<Deck>(patch, [&](const Field& operations) { return patchDeck(deck, operations); });
}

/// Only for what we accept: the library lets some bad patches pass, and asserts on others.
void checkAgainstLibrary(const Json& document, const Json& patch)
{
    const Result<Json> ours = patched(document, patch);
    if (!isAccepted(ours))
        return;
    const auto takesWhole = [](const Json& operation) {
        return isBlank(operation.value(operation["op"] == "move" ? "from" : "path", Json())) &&
               (operation["op"] == "move" || operation["op"] == "remove");
    };
    if (std::ranges::none_of(patch, takesWhole)) // Which the library cannot.
        check(*ours == document.patch(patch), "the JSON library patches to the same document");
    check(patched(*ours, Json::diff(*ours, document)).value_or(document) == document,
          "the library's diff leads back");
}

void checkAgainstUnfolded(const Json& patch)
{
    static const Json whole = jsonOf(startingDeck());
    const Result<Deck> folded = patched(startingDeck(), patch);
    const Result<Deck> unfolded = patched(whole, patch).and_then([](const Json& document) {
        return patched(startingDeck(), Json::array({{{"op", "add"}, {"path", ""}, {"value", document}}}));
    });
    check(jsonOf(startingDeck()) == whole, "a patch, refused or not, leaves the earlier deck alone");
    check(isAccepted(folded) == isAccepted(unfolded), "stand-ins do not decide whether a patch is accepted");
    if (!folded)
        return;
    check(jsonOf(*folded) == jsonOf(*unfolded), "stand-ins make no difference to the deck");
    checkUndoable(startingDeck(), *folded);
}

} // namespace

void fuzzPatch(const QByteArray& input)
{
    Result<Json> json = parseJson(input);
    if (!isAccepted(json) || !json->is_object())
        return;
    if (json->contains("document")) {
        checkAgainstLibrary(json->at("document"), (*json)["patch"]);
    } else {
        checkAgainstUnfolded((*json)["patch"]);
    }
}

} // namespace qd::fuzz
