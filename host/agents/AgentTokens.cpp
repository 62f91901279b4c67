#include "host/agents/AgentTokens.h"

#include "host/base/Tokens.h"

namespace qd {

Result<> AgentTokens::load()
{
    const auto rows = m_database.read(
        {"SELECT id, name, created_at, last_used_at, digest FROM agent_tokens ORDER BY rowid"});
    if (!rows)
        return fail(rows.error());
    for (const Row& row : *rows) {
        m_tokens.push_back(
            {{row[0].toString(), row[1].toString(), timeFromColumn(row[2]), timeFromColumn(row[3])},
             row[4].toByteArray()});
    }
    return {};
}

QList<AgentToken> AgentTokens::list() const
{
    QList<AgentToken> tokens;
    for (const Stored& stored : m_tokens)
        tokens << stored.token;
    return tokens;
}

const AgentToken* AgentTokens::authenticate(QByteArrayView plaintext)
{
    Stored* found = findByPlaintext(m_tokens, plaintext);
    if (!found)
        return nullptr;
    if (AgentToken& token = found->token; refreshLastUse(token.lastUsedAt, m_clock.wallTime())) {
        m_database.commit({{"UPDATE agent_tokens SET last_used_at = ? WHERE id = ?",
                            {toColumn(token.lastUsedAt), token.id}}});
        announce();
    }
    return &found->token;
}

const AgentToken* AgentTokens::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(m_tokens, [&](const Stored& stored) { return stored.token.id == id; });
    return found == m_tokens.end() ? nullptr : &found->token;
}

void AgentTokens::create(const QString& name, Callback<NewAgentToken> done)
{
    const Result<QString> cleanName = checkTokenName(name);
    if (!cleanName)
        return done(fail(cleanName.error()));
    const QDateTime now = m_clock.wallTime();
    const NewAgentToken created{{newUuid(now), *cleanName, now}, newSecret()};
    const QByteArray digest = digestOf(created.plaintext);
    m_database.commit({{"INSERT INTO agent_tokens (id, name, created_at, digest) VALUES (?, ?, ?, ?)",
                        {created.token.id, created.token.name, toColumn(now), QString(digest)}}},
                      [this, created, digest, done = std::move(done)](const Result<>& saved) {
                          if (saved) {
                              m_tokens.push_back({created.token, digest});
                              announce();
                          }
                          done(saved.map([&] { return created; }));
                      });
}

void AgentTokens::revoke(const QString& id, Callback<AgentToken> done)
{
    const auto found =
        std::ranges::find_if(m_tokens, [&](const Stored& stored) { return stored.token.id == id; });
    if (found == m_tokens.end()) {
        return m_database.settleThen(
            {Fault::NotFound, Text::tr("There is no agent token with the id %1.").arg(inQuotes(id))},
            std::move(done));
    }
    const AgentToken token = found->token;
    m_tokens.erase(found);
    emit revoked(token.id);
    announce();
    m_database.commitOrOwe(
        {{"DELETE FROM agent_tokens WHERE id = ?", {token.id}}},
        [token, done = std::move(done)](const Result<>& saved) { done(saved.map([&] { return token; })); });
}

void AgentTokens::announce()
{
    emit listChanged(list());
}

} // namespace qd
