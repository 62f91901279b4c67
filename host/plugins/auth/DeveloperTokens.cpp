#include "host/plugins/auth/DeveloperTokens.h"

#include "host/base/Tokens.h"

namespace qd {
namespace {

Error noSuchDeveloperToken(const QString& id)
{
    return {Fault::NotFound, Text::tr("There is no Developer token with the id %1.").arg(inQuotes(id))};
}

} // namespace

Checked<> DeveloperToken::checkUsable(const QDateTime& now) const
{
    if (revokedAt.isValid())
        return refuse(Cause::DeveloperTokenRevoked);
    if (expiresAt.isValid() && expiresAt <= now)
        return refuse(Cause::DeveloperTokenExpired);
    return {};
}

Result<> DeveloperTokens::load()
{
    const auto rows =
        m_database.read({"SELECT id, name, created_at, expires_at, last_used_at, revoked_at, digest "
                         "FROM developer_tokens ORDER BY rowid"});
    if (!rows)
        return fail(rows.error());
    for (const Row& row : *rows) {
        m_tokens.push_back({{row[0].toString(), row[1].toString(), timeFromColumn(row[2]),
                             timeFromColumn(row[3]), timeFromColumn(row[4]), timeFromColumn(row[5])},
                            row[6].toByteArray()});
    }
    return {};
}

QList<DeveloperToken> DeveloperTokens::list() const
{
    return {m_tokens.begin(), m_tokens.end()};
}

Result<DeveloperToken> DeveloperTokens::find(const QString& id) const
{
    const auto found = std::ranges::find(m_tokens, id, &Stored::id);
    if (found == m_tokens.end())
        return fail(noSuchDeveloperToken(id));
    return *found;
}

Checked<QString> DeveloperTokens::authenticate(QByteArrayView plaintext)
{
    Stored* token = findByPlaintext(m_tokens, plaintext);
    if (!token)
        return refuse(plaintext.isEmpty() ? Cause::DeveloperTokenMissing : Cause::DeveloperTokenUnknown);
    const QDateTime now = m_clock.wallTime();
    return token->checkUsable(now).map([&] {
        if (refreshLastUse(token->lastUsedAt, now)) {
            m_database.commit(
                {{"UPDATE developer_tokens SET last_used_at = ? WHERE id = ?", {toColumn(now), token->id}}});
            emit changed();
        }
        return token->id;
    });
}

void DeveloperTokens::create(const QString& name, std::optional<int> lifetimeDays,
                             Callback<NewDeveloperToken> done)
{
    const Result<QString> cleanName = checkTokenName(name);
    if (!cleanName)
        return done(fail(cleanName.error()));
    if (lifetimeDays && (*lifetimeDays < 1 || *lifetimeDays > maxLifetimeDays)) {
        return done(
            fail(Fault::Invalid, Text::tr("A token can expire after 1 to %1 days.").arg(maxLifetimeDays)));
    }

    const QDateTime now = m_clock.wallTime();
    const QDateTime expiresAt = lifetimeDays ? now.addDays(*lifetimeDays) : QDateTime();
    const NewDeveloperToken created{{newUuid(now), *cleanName, now, expiresAt}, newSecret()};
    const QByteArray digest = digestOf(created.plaintext);
    const Statement insert{
        "INSERT INTO developer_tokens (id, name, created_at, expires_at, digest) VALUES (?, ?, ?, ?, ?)",
        {created.token.id, created.token.name, toColumn(now), toColumn(expiresAt), QString(digest)}};
    m_database.commit({insert}, [this, created, digest, done = std::move(done)](const Result<>& saved) {
        if (saved) {
            m_tokens.push_back({created.token, digest});
            emit changed();
        }
        done(saved.map([&] { return created; }));
    });
}

void DeveloperTokens::revoke(const QString& id, Callback<> done)
{
    const auto token = std::ranges::find(m_tokens, id, &Stored::id);
    if (token == m_tokens.end())
        return done(fail(noSuchDeveloperToken(id)));
    if (token->revokedAt.isValid()) {
        return m_database.settleThen({Fault::Conflict, Text::tr("The token is already revoked.")},
                                     std::move(done));
    }
    token->revokedAt = m_clock.wallTime();
    m_database.commitOrOwe(
        {{"UPDATE developer_tokens SET revoked_at = ? WHERE id = ?", {toColumn(token->revokedAt), id}}},
        std::move(done));
    emit revoked(id);
    emit changed();
}

void DeveloperTokens::remove(const QString& id, Callback<> done)
{
    const Result<DeveloperToken> token = find(id);
    if (!token)
        return done(fail(token.error()));
    if (!token->revokedAt.isValid())
        return done(fail(Fault::Conflict, Text::tr("Revoke the token before deleting it.")));
    m_database.commit({{"DELETE FROM developer_tokens WHERE id = ?", {id}}},
                      [this, id, done = std::move(done)](const Result<>& saved) {
                          if (saved) {
                              std::erase_if(m_tokens, [&](const Stored& each) { return each.id == id; });
                              emit removed(id);
                              emit changed();
                          }
                          done(saved);
                      });
}

} // namespace qd
