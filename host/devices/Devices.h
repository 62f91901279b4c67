#pragma once

#include "host/surfaces/Surfaces.h"

namespace qd {

struct Device {
    QString id; ///< Also that of its surface.
    QString name;
    QString pluginId; ///< Empty for a phone or a tablet, which has a token instead.
    QString pageId;
    QDateTime pairedAt;
    QDateTime lastSeenAt;
    bool isOnline = false;
};

/// Every device that may show the deck, and the page that each is on.
class Devices : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxDevices = 100;

    Devices(Database& database, Surfaces& surfaces, const Clock& clock)
        : m_database(database)
        , m_surfaces(surfaces)
        , m_clock(clock)
    {
    }

    Result<> load();
    QList<Device> list() const;
    /// Both are null for one that is unknown or revoked.
    const Device* find(const QString& id) const;
    const Device* authenticate(QByteArrayView token);

    // Each `done` follows the sync to disk.
    /// Of `device` it takes the id, the name and the plugin. A name that is taken gets a number.
    void add(Device device, const QByteArray& token, const Callback<Device>& done);
    void rename(const QString& id, const QString& name, const Callback<>& done);
    /// Takes effect at once.
    void revoke(const QString& id, const Callback<Device>& done);

    /// Of one that is known. It lasts until `revoked` has been emitted.
    Surface& surfaceOf(const QString& id);
    /// Its surface is shown while it is, so going offline lets go of its keys.
    void setOnline(const QString& id, bool isOnline);
    /// Takes all offline for good.
    void windDown();

signals:
    void changed();
    void revoked(const QString& id);

private:
    struct Stored {
        Device device;
        QByteArray digest;
    };

    Device* findToChange(const QString& id);

    Database& m_database;
    Surfaces& m_surfaces;
    const Clock& m_clock;
    std::vector<Stored> m_devices;
    bool m_isWoundDown = false;
};

Error noSuchDevice(const QString& id);

} // namespace qd
