#pragma once

#include "host/runtime/Triggers.h"
#include "host/storage/Pictures.h"

namespace qd {

/// Everything that makes the deck run, assembled.
struct Engine {
    Engine(const DeckEditor& deckEditor, Catalogue& providers, SecretStore& secrets, Database& database,
           Pictures userPictures, Clock& clock)
        : editor(deckEditor)
        , catalogue(providers)
        , readiness{providers, secrets}
        , pictures(std::move(userPictures))
        , variables(providers, clock)
        , userVariables(std::make_shared<UserVariables>(database, variables, clock))
        , runner(providers, secrets, variables, *userVariables, clock)
        , keys(deckEditor, runner, clock)
        , triggers(deckEditor, providers, variables, runner, keys, clock)
    {
        providers.publish(userVariables);
    }

    const DeckEditor& editor;
    const Catalogue& catalogue;
    const Readiness readiness;
    const Pictures pictures;
    Variables variables;
    const std::shared_ptr<UserVariables> userVariables;
    Runner runner;
    Keys keys;
    Triggers triggers;
};

} // namespace qd
