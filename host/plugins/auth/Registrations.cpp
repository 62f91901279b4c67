#include "host/plugins/auth/Registrations.h"

#include "host/base/Crypto.h"
#include "host/base/Tokens.h"

namespace qd {

Registrations::Registrations(Database& database, const DeveloperTokens& tokens, const Clock& clock)
    : m_database(database)
    , m_tokens(tokens)
    , m_clock(clock)
{
    connect(&tokens, &DeveloperTokens::revoked, this, &Registrations::onTokenRevoked);
    connect(&tokens, &DeveloperTokens::removed, this, &Registrations::onTokenRemoved);
}

Result<> Registrations::load()
{
    const auto rows = m_database.read(
        {"SELECT plugin_id, display_name, token_id, created_at, last_seen_at, revoked_at, digest "
         "FROM plugin_registrations"});
    if (!rows)
        return fail(rows.error());
    for (const Row& row : *rows) {
        m_byPlugin[row[0].toString()] = {{row[0].toString(), row[1].toString(), row[2].toString(),
                                          timeFromColumn(row[3]), timeFromColumn(row[4]),
                                          timeFromColumn(row[5])},
                                         row[6].toByteArray()};
    }
    return {};
}

QList<Registration> Registrations::list() const
{
    QList<Registration> registrations;
    for (const auto& [pluginId, stored] : m_byPlugin) {
        Registration& listed = registrations.emplace_back(stored);
        if (!listed.revokedAt.isValid() && !listed.tokenId.isEmpty())
            listed.revokedAt = m_tokens.find(listed.tokenId).value_or(DeveloperToken()).revokedAt;
    }
    return registrations;
}

bool Registrations::isActive(const QString& pluginId) const
{
    const auto found = m_byPlugin.find(pluginId);
    return found != m_byPlugin.end() && checkUsable(found->second);
}

Checked<Registration> Registrations::authenticate(const QString& pluginId, QByteArrayView secret) const
{
    static const QByteArray nobodysDigest = digestOf(newSecret());
    const auto found = m_byPlugin.find(pluginId);
    const bool isKnown = found != m_byPlugin.end();
    if (!equalInConstantTime(digestOf(secret), isKnown ? found->second.digest : nobodysDigest) || !isKnown)
        return refuse(isKnown ? Cause::WrongSecret : Cause::PluginUnknown);
    return checkUsable(found->second).map([&] { return static_cast<const Registration&>(found->second); });
}

Checked<> Registrations::checkUsable(const Registration& registration) const
{
    if (registration.revokedAt.isValid())
        return refuse(Cause::RegistrationRevoked);
    if (registration.tokenId.isEmpty())
        return {};
    const Result<DeveloperToken> token = m_tokens.find(registration.tokenId);
    return token ? token->checkUsable(m_clock.wallTime()) : refuse(Cause::DeveloperTokenRevoked);
}

void Registrations::noteSeen(const QString& pluginId)
{
    const QDateTime now = m_clock.wallTime();
    if (refreshLastUse(m_byPlugin.at(pluginId).lastSeenAt, now)) {
        m_database.commit({{"UPDATE plugin_registrations SET last_seen_at = ? WHERE plugin_id = ?",
                            {toColumn(now), pluginId}}});
    }
}

void Registrations::issue(const QString& pluginId, const QString& displayName, const QString& tokenId,
                          Callback<QByteArray> done)
{
    const QByteArray secret = newSecret();
    const Stored fresh{{pluginId, displayName, tokenId, m_clock.wallTime()}, digestOf(secret)};
    // Nobody knows the new secret before the answer, so holding it early only reserves the id.
    const Stored earlier = std::exchange(m_byPlugin[pluginId], fresh);
    emit secretWithdrawn(pluginId);

    const Statement save{
        "INSERT OR REPLACE INTO plugin_registrations (plugin_id, display_name, token_id, created_at, digest) "
        "VALUES (?, ?, ?, ?, ?)",
        {pluginId, displayName, tokenId.isEmpty() ? QVariant() : tokenId, toColumn(fresh.createdAt),
         QString(fresh.digest)}};
    m_database.commit({save}, [this, fresh, earlier, secret, done = std::move(done)](const Result<>& saved) {
        const auto held = m_byPlugin.find(fresh.pluginId);
        if (!saved && held != m_byPlugin.end() && held->second.digest == fresh.digest) {
            if (earlier.digest.isEmpty() || held->second.revokedAt.isValid()) {
                m_byPlugin.erase(held);
            } else {
                held->second = earlier;
            }
        }
        emit changed();
        done(saved.map([&] { return secret; }));
    });
}

void Registrations::revoke(const QString& pluginId, Callback<> done)
{
    const auto found = m_byPlugin.find(pluginId);
    if (found == m_byPlugin.end())
        return done({});
    QDateTime& revokedAt = found->second.revokedAt;
    if (!revokedAt.isValid())
        revokedAt = m_clock.wallTime();
    m_database.commitOrOwe({{"UPDATE plugin_registrations SET revoked_at = ? WHERE plugin_id = ?",
                             {toColumn(revokedAt), pluginId}}},
                           std::move(done));
    emit secretWithdrawn(pluginId);
    emit changed();
}

void Registrations::onTokenRevoked(const QString& tokenId)
{
    for (const auto& [pluginId, stored] : m_byPlugin) {
        if (stored.tokenId == tokenId)
            emit secretWithdrawn(pluginId);
    }
}

void Registrations::onTokenRemoved(const QString& tokenId)
{
    // The rows went with the token's, by their foreign key.
    std::erase_if(m_byPlugin, [&](const auto& entry) { return entry.second.tokenId == tokenId; });
}

} // namespace qd
