#pragma once

#include "host/devices/browser/BrowserRoutes.h"

namespace qd {

/// What the person sees under Setup > Devices.
struct DeviceOverview {
    QList<Device> devices;
    bool letsPairedIn = false;
    bool allowsPressesWhileLocked = false;
    quint16 port = 0; ///< 0 while the network is shut out.
    QString fingerprint;
};

/// Devices of every kind, and the way in for phones and tablets, assembled.
class DeviceHost : public QObject {
    Q_OBJECT

public:
    struct Services {
        FrontDoor& door;
        Surfaces& surfaces;
        DesktopSession& desktop;
        Database& database;
        QString certificatePath;
        Clock& clock;
    };

    explicit DeviceHost(const Services& services);

    /// Once the other ports are open. `isLan` lets devices in for this run.
    Result<> start(bool isLan);
    /// Lets go of every key that a device holds.
    void windDown();

    Devices& devices() { return m_devices; }
    LockWatch& lock() { return m_lock; }
    KeyPictures& pictures() { return m_pictures; }
    Admission& admission() { return m_admission; }
    DeviceOverview overview() const;
    void announce() { m_news.request(); }

signals:
    void overviewChanged(const qd::DeviceOverview& overview);

private:
    const FrontDoor& m_door;
    NextTurn m_news{[this] { emit overviewChanged(overview()); }};
    Devices m_devices;
    LockWatch m_lock;
    KeyPictures m_pictures;
    Admission m_admission;
    BrowserRoutes m_routes;
};

} // namespace qd
