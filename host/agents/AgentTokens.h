#pragma once

#include "host/base/Clock.h"
#include "host/storage/Database.h"

namespace qd {

struct AgentToken {
    QString id;
    QString name;
    QDateTime createdAt;
    QDateTime lastUsedAt; ///< To the minute. Invalid for "never".
};

struct NewAgentToken {
    AgentToken token;
    QByteArray plaintext; ///< Exists only here. We keep its digest.
};

/// The credentials that open `/mcp`, and nothing else.
class AgentTokens : public QObject {
    Q_OBJECT

public:
    AgentTokens(Database& database, const Clock& clock) : m_database(database), m_clock(clock) {}

    Result<> load();

    QList<AgentToken> list() const;
    /// Both are null for a token that is unknown or revoked. The first notes it as used.
    const AgentToken* authenticate(QByteArrayView plaintext);
    const AgentToken* find(const QString& id) const;

    void create(const QString& name, Callback<NewAgentToken> done);
    /// Takes effect at once; `done` follows when it is on disk.
    void revoke(const QString& id, Callback<AgentToken> done);

    void announce();

signals:
    void listChanged(const QList<qd::AgentToken>& tokens);
    void revoked(const QString& id);

private:
    struct Stored {
        AgentToken token;
        QByteArray digest;
    };

    Database& m_database;
    const Clock& m_clock;
    std::vector<Stored> m_tokens;
};

} // namespace qd
