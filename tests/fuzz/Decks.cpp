#include "tests/fuzz/Decks.h"

#include "host/deck/DeckJson.h"
#include "host/deck/Delta.h"
#include "host/deck/FirstRunDeck.h"
#include "tests/fuzz/Check.h"

namespace qd::fuzz {
namespace {

Deck makeStartingDeck()
{
    const Json automations = Json::parse(R"({"schema": 3, "automations": [{"id": "echo",
        "trigger": {"on": "pluginEvent", "plugin": "timer", "event": "finished"},
        "body": [{"block": "setVariable", "name": "vars.last", "value": {"input": "name"}}]}]})");
    const Profile second{"second", "Second", usualGrid, {std::make_shared<Page>(Page{"spare", "Spare"})}};
    const Deck first = firstRunDeck();
    return first.withProfiles(first.profiles() + QList{second})
        .value()
        .withAutomations(readJson<Automations>(automations, readAutomations).value());
}

} // namespace

const Deck& startingDeck()
{
    static const Deck deck = makeStartingDeck();
    return deck;
}

Json jsonOf(const Deck& deck)
{
    return checked(parseJson(deckJsonAt(deck, {}).value()), "a deck is written as strict JSON");
}

bool haveSameContent(const Deck& left, const Deck& right)
{
    return deckJsonAt(left, "/profiles") == deckJsonAt(right, "/profiles") &&
           left.automations().stored == right.automations().stored;
}

void checkUndoable(const Deck& before, const Deck& after)
{
    const Deck undone = checked(applyDelta(after, deltaBetween(after, before)), "a change can be undone");
    const Deck redone = checked(applyDelta(undone, deltaBetween(before, after)), "a change can be redone");
    check(haveSameContent(undone, before), "undoing gives the deck as it was");
    check(haveSameContent(redone, after), "redoing gives the changed deck");
}

} // namespace qd::fuzz
