#pragma once

#include "host/builtins/sources/Source.h"
#include "host/secrets/SecretStore.h"

namespace qd {

/// The user's definitions of data sources. They are not part of the deck, so no agent and no import can
/// change one.
class SourceList : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxSources = 200;

    SourceList(Database& database, SecretStore& secrets) : m_database(database), m_secrets(secrets) {}

    Result<> load();
    QList<Source> all() const { return m_sources.values(); }
    /// Null for an unknown id.
    const Source* find(const QString& id) const;
    Text noSuchSource(const QString& id) const;

    // Each `done` follows the sync to disk.
    /// Adds it, or replaces the one with its id. A secret that is not among `secrets` stays as it is.
    void save(const Source& source, TextMap secrets, const Callback<>& done);
    /// With its secrets.
    void remove(const QString& id, const Callback<>& done);

signals:
    void changed();

private:
    void announce();

    Database& m_database;
    SecretStore& m_secrets;
    QMap<QString, Source> m_sources;
};

} // namespace qd
