#include "host/devices/DeviceHost.h"

namespace qd {

DeviceHost::DeviceHost(const Services& services)
    : m_door(services.door)
    , m_devices(services.database, services.surfaces, services.clock)
    , m_lock(services.desktop, services.database, services.clock)
    , m_admission(services.door, m_devices, services.database, services.certificatePath, services.clock)
    , m_routes(services.door.router(), m_admission, {m_devices, m_pictures, m_lock, services.clock})
{
    connect(&m_devices, &Devices::changed, this, &DeviceHost::announce);
    connect(&m_lock, &LockWatch::changed, this, &DeviceHost::announce);
    connect(&m_admission, &Admission::changed, this, &DeviceHost::announce);
}

Result<> DeviceHost::start(bool isLan)
{
    return m_devices.load().and_then([&] { return m_lock.load(); }).and_then([&] {
        return m_admission.start(isLan);
    });
}

void DeviceHost::windDown()
{
    m_admission.shutForGood();
    m_devices.windDown();
}

DeviceOverview DeviceHost::overview() const
{
    return {m_devices.list(), m_admission.letsPairedIn(), m_lock.allowsPressesWhileLocked(),
            m_door.ports().devicePort, m_admission.fingerprint()};
}

} // namespace qd
