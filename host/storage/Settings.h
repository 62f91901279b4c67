#pragma once

#include "host/storage/Database.h"

namespace qd {

inline Statement saveSetting(const QString& name, const QVariant& value)
{
    return {"INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", {name, value}};
}

/// Null for a setting that was never saved.
inline Result<QVariant> readSetting(Database& database, const QString& name)
{
    return database.read({"SELECT value FROM settings WHERE name = ?", {name}})
        .map([](const QList<Row>& rows) { return rows.value(0).value(0); });
}

} // namespace qd
