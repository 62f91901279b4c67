#pragma once

#include "host/plugins/auth/Registrations.h"
#include "host/plugins/auth/Sessions.h"

namespace qd {

/// Credentials and sessions at one moment, for Developer Tools and the admin API.
struct PluginOverview {
    QDateTime time;
    bool isDeveloperModeOn = false;
    QList<DeveloperToken> tokens;
    QList<Registration> registrations;
    QList<Session> sessions;

    /// The live session that the registration's secret opened, or null.
    const Session* sessionOf(const Registration& registration) const
    {
        const auto found = std::ranges::find(sessions, registration.pluginId, &Session::pluginId);
        return found == sessions.end() || found->isManaged ? nullptr : &*found;
    }

    bool isOnline(const Registration& registration) const
    {
        const Session* session = sessionOf(registration);
        return session && session->state == Session::State::Connected;
    }
};

} // namespace qd
