#pragma once

#include "host/plugins/auth/DeveloperTokens.h"

#include <map>

namespace qd {

/// A self-registering plugin's standing credential.
struct Registration {
    QString pluginId;
    QString displayName;
    QString tokenId; ///< The Developer token that it depends on; empty if it was paired.
    QDateTime createdAt;
    QDateTime lastSeenAt;
    QDateTime revokedAt;
};

class Registrations : public QObject {
    Q_OBJECT

public:
    Registrations(Database& database, const DeveloperTokens& tokens, const Clock& clock);

    Result<> load();

    QList<Registration> list() const;
    /// Whether the plugin has a credential that still opens sessions.
    bool isActive(const QString& pluginId) const;
    /// Hashes and compares alike for a known and an unknown id.
    Checked<Registration> authenticate(const QString& pluginId, QByteArrayView secret) const;
    void noteSeen(const QString& pluginId);

    /// Mints a secret. Any earlier one stops working at once, and works again if this cannot be saved.
    void issue(const QString& pluginId, const QString& displayName, const QString& tokenId,
               Callback<QByteArray> done);
    /// Takes effect at once; `done` follows when it is on disk. An unknown id is no error.
    void revoke(const QString& pluginId, Callback<> done);

signals:
    void changed();
    /// Whatever was opened with the plugin's earlier secret must end.
    void secretWithdrawn(const QString& pluginId);

private:
    struct Stored : Registration {
        QByteArray digest;
    };

    Checked<> checkUsable(const Registration& registration) const;
    void onTokenRevoked(const QString& tokenId);
    void onTokenRemoved(const QString& tokenId);

    Database& m_database;
    const DeveloperTokens& m_tokens;
    const Clock& m_clock;
    std::map<QString, Stored> m_byPlugin;
};

} // namespace qd
