#pragma once

#include "host/plugins/auth/Refusal.h"
#include "host/storage/Database.h"

namespace qd {

/// Lets a plugin enrol with nobody there to approve it. Its one scope is `plugin:enroll`.
struct DeveloperToken {
    QString id;
    QString name;
    QDateTime createdAt;
    QDateTime expiresAt; ///< These three are invalid for "never".
    QDateTime lastUsedAt;
    QDateTime revokedAt;

    Checked<> checkUsable(const QDateTime& now) const;
};

struct NewDeveloperToken {
    DeveloperToken token;
    QByteArray plaintext; ///< Exists only here. We keep its digest.
};

class DeveloperTokens : public QObject {
    Q_OBJECT

public:
    static constexpr int maxLifetimeDays = 3650;

    DeveloperTokens(Database& database, const Clock& clock) : m_database(database), m_clock(clock) {}

    Result<> load();

    QList<DeveloperToken> list() const;
    Result<DeveloperToken> find(const QString& id) const;
    /// The id of the usable token with this plaintext, which is noted as used.
    Checked<QString> authenticate(QByteArrayView plaintext);

    void create(const QString& name, std::optional<int> lifetimeDays, Callback<NewDeveloperToken> done);
    /// Takes effect at once; `done` follows when it is on disk. A second time is a Fault::Conflict.
    void revoke(const QString& id, Callback<> done);
    /// Forgets a revoked token. A token that is not revoked is a Fault::Conflict.
    void remove(const QString& id, Callback<> done);

signals:
    void changed();
    void revoked(const QString& id);
    void removed(const QString& id);

private:
    struct Stored : DeveloperToken {
        QByteArray digest;
    };

    Database& m_database;
    const Clock& m_clock;
    std::vector<Stored> m_tokens;
};

} // namespace qd
