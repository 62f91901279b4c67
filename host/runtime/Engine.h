#pragma once

#include "host/runtime/Appearance.h"
#include "host/runtime/GuestProfiles.h"
#include "host/runtime/KeyReports.h"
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
        , reports(deckEditor, providers, secrets, variables, keys)
        , triggers(deckEditor, providers, variables, runner, keys, clock)
    {
        providers.publish(userVariables);
    }

    /// The user's, and then the plugins'.
    QList<Profile> allProfiles() const
    {
        return guests.deck() ? editor.deck().profiles() + guests.deck()->profiles()
                             : editor.deck().profiles();
    }

    /// Why a key cannot work right now, or else cannot be believed.
    Text problemOf(const Widget& widget) const
    {
        const Text obstacle = readiness.obstacleTo(widget);
        return obstacle.isEmpty() ? whyStale(namesFollowedBy(widget, catalogue), catalogue) : obstacle;
    }

    const DeckEditor& editor;
    const Catalogue& catalogue;
    const Readiness readiness;
    const Pictures pictures;
    Variables variables;
    const std::shared_ptr<UserVariables> userVariables;
    Runner runner;
    Keys keys;
    KeyReports reports;
    Triggers triggers;
    GuestProfiles guests;
};

} // namespace qd
