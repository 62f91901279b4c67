#include "host/plugins/auth/PluginAuth.h"

#include "host/plugins/auth/SessionToken.h"

namespace qd {

using protocol::CloseCode;

Checked<> checkLock(const Lockout& lockout, QByteArrayView key)
{
    if (const auto remaining = lockout.remainingLock(key))
        return refuse(Cause::LockedOut, *remaining);
    return {};
}

PluginAuth::PluginAuth(Database& database, Approvals& approvals, Clock& clock)
    : developerMode(database)
    , developerTokens(database, clock)
    , registrations(database, developerTokens, clock)
    , launchTokens(clock)
    , pairing(approvals, registrations, clock)
    , sessions(clock)
    , m_exchanges(clock)
    , m_upgrades(clock)
{
    connect(&developerMode, &DeveloperMode::changed, this, &PluginAuth::onDeveloperModeChanged);
    connect(&registrations, &Registrations::secretWithdrawn, this, [this](const QString& pluginId) {
        endDevelopmentSession(pluginId, CloseCode::AuthenticationFailed);
        // Failures with the lost secret must not lock the plugin out of its new one.
        m_exchanges.recordSuccess(pluginId.toUtf8());
    });
}

Result<> PluginAuth::load()
{
    return developerMode.load().and_then([&] { return developerTokens.load(); }).and_then([&] {
        return registrations.load();
    });
}

Checked<> PluginAuth::checkExchangeLock(const QString& pluginId, QByteArrayView secret) const
{
    if (pluginId.isEmpty())
        return refuse(Cause::CredentialMissing);
    const Checked<> unlocked = checkLock(m_exchanges, pluginId.toUtf8());
    // Otherwise anyone could keep a managed plugin from starting by guessing in its name.
    if (!unlocked && launchTokens.match(pluginId, secret) == LaunchTokens::Match::Valid)
        return {};
    return unlocked;
}

Checked<PluginAuth::Identity> PluginAuth::identify(const QString& pluginId, QByteArrayView secret)
{
    const LaunchTokens::Match launch = launchTokens.match(pluginId, secret);
    if (launch == LaunchTokens::Match::Valid) {
        launchTokens.markAcquired(pluginId);
        const Session* earlier = sessions.find(pluginId);
        if (earlier && earlier->isManaged && earlier->state == Session::State::Connected)
            return refuse(Cause::LaunchTokenInUse);
        return Identity{true, pluginId};
    }

    const QByteArray bucket = pluginId.toUtf8();
    Checked<Registration> registration = registrations.authenticate(pluginId, secret);
    if (launch == LaunchTokens::Match::Expired) {
        registration = refuse(Cause::LaunchTokenExpired);
    } else if (secret.isEmpty()) {
        registration = refuse(Cause::CredentialMissing);
    } else if (launchTokens.isManaged(pluginId)) {
        registration = refuse(Cause::NotTheLaunchToken);
    }
    if (!registration) {
        m_exchanges.recordFailure(bucket);
        return tl::unexpected(registration.error());
    }
    if (!developerMode.isOn())
        return refuse(Cause::DeveloperModeOff);
    m_exchanges.recordSuccess(bucket);
    registrations.noteSeen(pluginId);
    return Identity{false, registration->displayName};
}

Checked<> PluginAuth::checkSocketLock(QByteArrayView token) const
{
    return checkLock(m_upgrades, peekAtSessionToken(token).sessionId.toUtf8());
}

Checked<const Session*> PluginAuth::admitSocket(QByteArrayView token)
{
    const QByteArray bucket = peekAtSessionToken(token).sessionId.toUtf8();
    const Checked<const Session*> session = sessions.authenticate(token);
    session ? m_upgrades.recordSuccess(bucket) : m_upgrades.recordFailure(bucket);
    return session;
}

void PluginAuth::endDevelopmentSession(const QString& pluginId, CloseCode code)
{
    if (const Session* session = sessions.find(pluginId); session && !session->isManaged)
        sessions.end(pluginId, code);
}

void PluginAuth::onDeveloperModeChanged(bool isOn)
{
    if (isOn)
        return;
    pairing.rejectAll();
    // Not 4003: the SDK gives up after a few of those, and must come back when the switch is on again.
    for (const Registration& registration : registrations.list())
        endDevelopmentSession(registration.pluginId, CloseCode::SessionExpired);
}

} // namespace qd
