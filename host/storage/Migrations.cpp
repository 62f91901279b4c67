#include "host/storage/Migrations.h"

namespace qd {

QList<QStringList> migrations()
{
    // Times are milliseconds since 1970, UTC. A digest is the hex SHA-256 of a secret.
    return {{
        R"(CREATE TABLE settings (
               name  TEXT PRIMARY KEY,
               value ANY NOT NULL
           ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE deck_parts (
               kind TEXT NOT NULL,
               id   TEXT NOT NULL,
               json TEXT NOT NULL,
               PRIMARY KEY (kind, id)
           ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE variables (
               name TEXT PRIMARY KEY,
               json TEXT NOT NULL
           ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE agent_tokens (
               id         TEXT PRIMARY KEY,
               name       TEXT NOT NULL,
               digest     TEXT NOT NULL,
               created_at INTEGER NOT NULL
           ) STRICT)",
        R"(CREATE TABLE developer_tokens (
               id           TEXT PRIMARY KEY,
               name         TEXT NOT NULL,
               digest       TEXT NOT NULL,
               created_at   INTEGER NOT NULL,
               expires_at   INTEGER,
               last_used_at INTEGER,
               revoked_at   INTEGER
           ) STRICT)",
        R"(CREATE TABLE plugin_registrations (
               plugin_id    TEXT PRIMARY KEY,
               display_name TEXT NOT NULL,
               digest       TEXT NOT NULL,
               token_id     TEXT REFERENCES developer_tokens (id) ON DELETE CASCADE,
               created_at   INTEGER NOT NULL,
               last_seen_at INTEGER,
               revoked_at   INTEGER
           ) STRICT)",
    }};
}

} // namespace qd
