#pragma once

#include "host/plugins/capabilities/ConfigFlow.h"
#include "host/plugins/capabilities/Issues.h"
#include "host/plugins/capabilities/Localization.h"
#include "host/plugins/capabilities/MusicPlayers.h"
#include "host/plugins/capabilities/RemoteActions.h"
#include "host/plugins/capabilities/RemoteDevices.h"
#include "host/plugins/capabilities/RemoteEvents.h"
#include "host/plugins/capabilities/RemoteLayouts.h"
#include "host/plugins/capabilities/RemoteVariables.h"
#include "host/plugins/capabilities/VariableCatalog.h"
#include "host/plugins/capabilities/VirtualProfiles.h"
#include "host/plugins/capabilities/WeatherStations.h"

namespace qd {

/// Every kind that is served, for one plugin.
struct Offerings {
    Offerings(Link& link, const Assets& assets, std::function<void()> reconfigured,
              std::function<void()> layoutsChanged)
        : localization(link)
        , actions(link, assets)
        , events(link)
        , variables(link)
        , catalog(link)
        , setup(link, std::move(reconfigured))
        , players(link, assets)
        , weather(link)
        , profiles(link)
        , layouts(link, std::move(layoutsChanged))
        , devices(link)
        , issues(link)
    {
    }

    Localization localization;
    RemoteActions actions;
    RemoteEvents events;
    RemoteVariables variables;
    VariableCatalog catalog;
    ConfigFlow setup;
    MusicPlayers players;
    WeatherStations weather;
    VirtualProfiles profiles;
    RemoteLayouts layouts;
    RemoteDevices devices;
    Issues issues;

    /// The texts come first, since the others are read with them.
    const std::vector<Offering*> all{&localization, &actions, &events,   &variables, &catalog, &setup,
                                     &players,      &weather, &profiles, &layouts,   &devices, &issues};
};

} // namespace qd
