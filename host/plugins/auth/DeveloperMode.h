#pragma once

#include "host/storage/Database.h"

namespace qd {

/// The live switch without which no development plugin pairs, enrols or connects. Off by default.
class DeveloperMode : public QObject {
    Q_OBJECT

public:
    explicit DeveloperMode(Database& database) : m_database(database) {}

    Result<> load();

    bool isOn() const { return m_isOn; }
    /// Off takes effect at once, and on only when it is on disk. `done` follows the disk.
    void set(bool isOn, Callback<> done);

signals:
    void changed(bool isOn);

private:
    Database& m_database;
    bool m_isOn = false;
    bool m_isWantedOn = false;
};

} // namespace qd
