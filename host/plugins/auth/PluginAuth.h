#pragma once

#include "host/http/Lockout.h"
#include "host/plugins/auth/DeveloperMode.h"
#include "host/plugins/auth/LaunchTokens.h"
#include "host/plugins/auth/Pairing.h"
#include "host/plugins/auth/Sessions.h"

namespace qd {

/// Everything that decides whether a plugin gets in, and the rules that tie those parts together.
class PluginAuth : public QObject {
public:
    struct Identity {
        bool isManaged = false;
        QString displayName;
    };

    PluginAuth(Database& database, Approvals& approvals, Clock& clock);

    Result<> load();

    // The session exchange and the upgrade each check a lock, then the request, then the credential.
    Checked<> checkExchangeLock(const QString& pluginId, QByteArrayView secret) const;
    /// Takes a launch token, or else a stored secret.
    Checked<Identity> identify(const QString& pluginId, QByteArrayView secret);
    Checked<> checkSocketLock(QByteArrayView token) const;
    Checked<const Session*> admitSocket(QByteArrayView token);

    DeveloperMode developerMode;
    DeveloperTokens developerTokens;
    Registrations registrations;
    LaunchTokens launchTokens;
    Pairing pairing;
    Sessions sessions;

private:
    void endDevelopmentSession(const QString& pluginId, protocol::CloseCode code);
    void onDeveloperModeChanged(bool isOn);

    Lockout m_exchanges;
    Lockout m_upgrades;
};

/// Refuses while `key` is locked.
Checked<> checkLock(const Lockout& lockout, QByteArrayView key = {});

} // namespace qd
