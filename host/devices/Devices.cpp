#include "host/devices/Devices.h"

#include "host/base/Tokens.h"
#include "host/editing/Edits.h"

namespace qd {

Error noSuchDevice(const QString& id)
{
    return {Fault::NotFound, Text::tr("There is no device with the id %1.").arg(inQuotes(id))};
}

Result<> Devices::load()
{
    const auto keep = [this](const Row& row) {
        m_devices.push_back({{row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(),
                              timeFromColumn(row[4]), timeFromColumn(row[5])},
                             row[6].toByteArray()});
        return Result<>();
    };
    return m_database.readEach(
        {"SELECT id, name, plugin_id, page_id, paired_at, last_seen_at, digest FROM devices ORDER BY rowid"},
        keep);
}

QList<Device> Devices::list() const
{
    QList<Device> devices;
    for (const Stored& stored : m_devices)
        devices << stored.device;
    return devices;
}

const Device* Devices::find(const QString& id) const
{
    const auto found =
        std::ranges::find(m_devices, id, [](const Stored& stored) { return stored.device.id; });
    return found == m_devices.end() ? nullptr : &found->device;
}

Device* Devices::findToChange(const QString& id)
{
    const auto found =
        std::ranges::find(m_devices, id, [](const Stored& stored) { return stored.device.id; });
    return found == m_devices.end() ? nullptr : &found->device;
}

const Device* Devices::authenticate(QByteArrayView token)
{
    const Stored* found = findByPlaintext(m_devices, token);
    return found ? &found->device : nullptr;
}

void Devices::add(Device device, const QByteArray& token, const Callback<Device>& done)
{
    if (m_devices.size() >= maxDevices) {
        return done(fail(Fault::Conflict,
                         Text::tr("There may be %1 devices. Revoke one first.").arg(qint64{maxDevices})));
    }
    const auto isTaken = [this](const QString& name) {
        return std::ranges::any_of(m_devices,
                                   [&](const Stored& stored) { return stored.device.name == name; });
    };
    const QString name =
        checkTokenName(device.name.left(maxTokenNameLength)).value_or(Text::tr("Device").translated());
    device.name =
        isTaken(name)
            ? lowestFreeId(name + ' ',
                           [&](const QString& each) { return each == name + " 1" || isTaken(each); })
            : name;
    device.pairedAt = m_clock.wallTime();
    const QByteArray digest = token.isEmpty() ? QByteArray() : digestOf(token);
    const Statement save{
        "INSERT INTO devices (id, name, plugin_id, digest, paired_at) VALUES (?, ?, ?, ?, ?)",
        {device.id, device.name, device.pluginId, QString(digest), toColumn(device.pairedAt)}};
    m_database.commit({save}, [this, device, digest, done](const Result<>& saved) {
        if (saved) {
            m_devices.push_back({device, digest});
            emit changed();
        }
        done(saved.map([&] { return device; }));
    });
}

void Devices::rename(const QString& id, const QString& name, const Callback<>& done)
{
    const Result<QString> cleanName = checkTokenName(name);
    if (!cleanName) {
        return done(fail(Fault::Invalid,
                         Text::tr("A device needs a name of 1 to %1 characters.").arg(maxTokenNameLength)));
    }
    m_database.commit({{"UPDATE devices SET name = ? WHERE id = ?", {*cleanName, id}}},
                      [this, id, name = *cleanName, done](const Result<>& saved) {
                          Device* device = findToChange(id);
                          if (saved && device) {
                              device->name = name;
                              emit changed();
                          }
                          done(device ? saved : fail(noSuchDevice(id)));
                      });
}

void Devices::revoke(const QString& id, const Callback<Device>& done)
{
    if (!find(id))
        return m_database.settleThen(noSuchDevice(id), done);
    const Device device = *find(id);
    std::erase_if(m_devices, [&](const Stored& stored) { return stored.device.id == device.id; });
    emit revoked(device.id);
    m_surfaces.remove(device.id);
    emit changed();
    m_database.commitOrOwe(
        {{"DELETE FROM devices WHERE id = ?", {device.id}}},
        [device, done](const Result<>& saved) { done(saved.map([&] { return device; })); });
}

Surface& Devices::surfaceOf(const QString& id)
{
    if (Surface* known = m_surfaces.find(id))
        return *known;
    Surface& surface = m_surfaces.add(id);
    const QString pageId = find(id)->pageId;
    surface.turnTo(pageId.isEmpty() ? m_surfaces.window().profile().pages.first()->id : pageId);
    const auto remember = [this, id, &surface] {
        Device* device = findToChange(id);
        if (device && std::exchange(device->pageId, surface.page().id) != surface.page().id) {
            m_database.commit({{"UPDATE devices SET page_id = ? WHERE id = ?", {device->pageId, id}}});
            emit changed();
        }
    };
    connect(&surface, &Surface::turned, this, remember);
    if (pageId.isEmpty())
        remember();
    return surface;
}

void Devices::setOnline(const QString& id, bool isOnline)
{
    Device* device = findToChange(id);
    if (!device || m_isWoundDown || std::exchange(device->isOnline, isOnline) == isOnline)
        return;
    if (refreshLastUse(device->lastSeenAt, m_clock.wallTime())) {
        m_database.commit(
            {{"UPDATE devices SET last_seen_at = ? WHERE id = ?", {toColumn(device->lastSeenAt), id}}});
    }
    surfaceOf(id).setShown(isOnline);
    emit changed();
}

void Devices::windDown()
{
    for (const Device& device : list())
        setOnline(device.id, false);
    m_isWoundDown = true;
}

} // namespace qd
