#include "host/storage/Migrations.h"

namespace qd {

QList<QStringList> migrations()
{
    // Times are milliseconds since 1970, UTC. A digest is the hex SHA-256 of a secret.
    const QStringList first{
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
        R"(CREATE TABLE history (
               id             INTEGER PRIMARY KEY,
               time           INTEGER NOT NULL,
               author_id      TEXT NOT NULL,
               author_name    TEXT NOT NULL,
               of_automations INTEGER NOT NULL,
               kind           TEXT NOT NULL,
               rev            INTEGER NOT NULL,
               taken_back     INTEGER NOT NULL,
               bytes_so_far   INTEGER NOT NULL,
               summary        TEXT NOT NULL,
               delta          BLOB NOT NULL
           ) STRICT)",
        R"(CREATE TABLE secrets (
               id            TEXT PRIMARY KEY,
               in_automation INTEGER NOT NULL,
               owner_id      TEXT NOT NULL,
               owner_name    TEXT NOT NULL,
               call          TEXT NOT NULL,
               argument      TEXT NOT NULL,
               sealed        BLOB NOT NULL
           ) STRICT)",
        R"(CREATE TABLE variables (
               name TEXT PRIMARY KEY,
               json TEXT NOT NULL
           ) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE agent_tokens (
               id           TEXT PRIMARY KEY,
               name         TEXT NOT NULL,
               digest       TEXT NOT NULL,
               created_at   INTEGER NOT NULL,
               last_used_at INTEGER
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
    };
    const QStringList plugins{
        "ALTER TABLE secrets RENAME COLUMN in_automation TO owner_kind",
        R"(CREATE TABLE plugin_memories (
               plugin_id TEXT PRIMARY KEY,
               json      TEXT NOT NULL
           ) STRICT)",
        R"(CREATE TABLE plugin_configurations (
               id        TEXT PRIMARY KEY,
               plugin_id TEXT NOT NULL,
               json      TEXT NOT NULL
           ) STRICT)",
    };
    const QStringList sources{
        R"(CREATE TABLE sources (
               id   TEXT PRIMARY KEY,
               json TEXT NOT NULL
           ) STRICT)",
    };
    // A browser has a digest, and a plugin's device a plugin_id.
    const QStringList devices{
        R"(CREATE TABLE devices (
               id           TEXT PRIMARY KEY,
               name         TEXT NOT NULL,
               plugin_id    TEXT,
               digest       TEXT,
               page_id      TEXT,
               paired_at    INTEGER NOT NULL,
               last_seen_at INTEGER
           ) STRICT)",
    };
    // Only widgets have these.
    const QStringList seals{
        "ALTER TABLE deck_parts ADD COLUMN topics TEXT",
        "ALTER TABLE deck_parts ADD COLUMN schema INTEGER",
        "ALTER TABLE deck_parts ADD COLUMN seal INTEGER",
    };
    return {first, plugins, sources, devices, seals};
}

} // namespace qd
