#include "host/plugins/capabilities/RemoteDevices.h"

#include "host/base/Tokens.h"
#include "host/devices/DeviceHost.h"
#include "host/plugins/protocol/Identifiers.h"

#include <QUuid>

#include <span>

namespace qd {
namespace {

constexpr int versionWithSessions = 2;
constexpr int versionWithKeyImages = 3;

} // namespace

DeviceDescriptor readDeviceDescriptor(const Field& json)
{
    constexpr qsizetype maxIdLength = 512;
    for (const char* name : {"id", "layoutReference"}) {
        if (json[name].textOr().size() > maxIdLength)
            json[name].reject(Text::tr("An id may have %1 characters.").arg(maxIdLength));
    }
    return {json["id"].filledText(), protocol::tidyName(json["name"].text(), maxTokenNameLength),
            json["layoutReference"].textOr(), json["presence"].textOr("Online") == "Online"};
}

RemoteDevices::RemoteDevices(Link& plugin) : Offering(plugin, "device-provider")
{
    connect(&link.services.layouts, &Layouts::changed, this, &RemoteDevices::reconcileAll);
    // It stays among those offered, so that only registering it again brings it back.
    connect(&listed(), &Devices::revoked, this, [this](const QString& id) {
        if (const auto offered = m_offered.find(id); offered != m_offered.end())
            close(offered->second, "The device was forgotten.");
    });
}

Devices& RemoteDevices::listed() const
{
    return link.services.devices.devices();
}

QString RemoteDevices::idOf(const QString& localId) const
{
    return QUuid::createUuidV5({}, link.id + "::" + localId).toString(QUuid::WithoutBraces);
}

void RemoteDevices::describe(Callback<Json> done)
{
    // A plugin that resumes its session does not register again. But what it has said since counts for more.
    const auto take = [this, mentionsBefore = m_mentions](const Field& data) {
        const std::vector<Field> devices = data["devices"].items();
        for (const Field& device :
             std::span(devices).first(std::min<std::size_t>(devices.size(), maxForEachPlugin))) {
            const DeviceDescriptor descriptor = readDeviceDescriptor(device);
            if (const auto offered = m_offered.find(idOf(descriptor.localId)); offered == m_offered.end()) {
                add(descriptor, [](const Result<QString>&) {});
            } else if (offered->second.lastMention <= mentionsBefore) {
                update(descriptor);
            }
        }
        return Json::object();
    };
    link.ask<Json>({kind, "describe", {}, "*"}, take, std::move(done));
}

void RemoteDevices::setVersion(int version)
{
    m_version = version;
    reconcileAll();
}

void RemoteDevices::interrupt()
{
    assets.interrupt();
    setVersion(0);
    m_offered.clear();
}

void RemoteDevices::forget()
{
    for (const Device& device : listed().list()) {
        if (device.pluginId == link.id)
            listed().revoke(device.id, [](const Result<Device>&) {});
    }
    m_offered.clear();
    m_beingAdded.clear();
}

Result<> RemoteDevices::checkRoom() const
{
    const QList<Device> all = listed().list();
    if (std::ranges::count(all, link.id, &Device::pluginId) + m_beingAdded.size() >= maxForEachPlugin) {
        return fail(Fault::Conflict,
                    Text::tr("A plugin may have %1 devices. Forget one first.").arg(maxForEachPlugin));
    }
    const auto isOfPlugin = [](const Device& device) { return !device.pluginId.isEmpty(); };
    if (std::ranges::count_if(all, isOfPlugin) + m_beingAdded.size() >= maxForAllPlugins) {
        return fail(
            Fault::Conflict,
            Text::tr("All plugins together may have %1 devices. Forget one first.").arg(maxForAllPlugins));
    }
    return {};
}

void RemoteDevices::add(const DeviceDescriptor& descriptor, const Callback<QString>& done)
{
    const QString id = idOf(descriptor.localId);
    if (m_version == 0) { // A failure would have the SDK skip the rest of the plugin's start-up.
        link.warn(Text::tr("Its devices are ignored, since it has not declared device-provider."));
        return done(id);
    }
    const bool isNew = !listed().find(id) && !m_beingAdded.contains(id);
    if (const Result<> room = isNew ? checkRoom() : Result<>(); !room) {
        link.report(room.error());
        return done(fail(room.error()));
    }
    Offered& offered = m_offered[id];
    offered.descriptor = descriptor;
    offered.lastMention = ++m_mentions;
    if (listed().find(id)) {
        done(id);
        // Its provider may have started anew, and know nothing of the old session.
        close(offered, "The device was registered again.");
        return reconcile(id);
    }
    m_beingAdded[id] << done;
    if (!isNew)
        return;
    listed().add({.id = id, .name = descriptor.name, .pluginId = link.id}, {},
                 [self = QPointer(this), id](const Result<Device>& added) {
                     if (self)
                         self->onAdded(id, added);
                 });
}

void RemoteDevices::onAdded(const QString& id, const Result<Device>& added)
{
    if (!m_beingAdded.contains(id)) // The plugin was removed meanwhile.
        return listed().revoke(id, [](const Result<Device>&) {});
    for (const Callback<QString>& done : m_beingAdded.take(id))
        done(added.map([](const Device& device) { return device.id; }));
    if (!added) {
        m_offered.erase(id);
        return link.report(added.error());
    }
    // Not among the plugin's own notices, which its later ones would push out.
    const Text news = Text::tr("It has added the device %1, which can press your keys. See Setup > Devices.")
                          .arg(inQuotes(added->name));
    emit link.services.news.notice(
        {Notice::Level::Information, Text("%1: %2").arg(revealHidden(link.name), news), "device " + id});
    reconcile(id);
}

void RemoteDevices::update(const DeviceDescriptor& descriptor)
{
    if (const auto offered = m_offered.find(idOf(descriptor.localId)); offered != m_offered.end()) {
        offered->second.descriptor = descriptor;
        offered->second.lastMention = ++m_mentions;
        reconcile(offered->first);
    }
}

void RemoteDevices::setPresent(const QString& localId, bool isPresent)
{
    if (const auto offered = m_offered.find(idOf(localId)); offered != m_offered.end()) {
        DeviceDescriptor descriptor = offered->second.descriptor;
        descriptor.isPresent = isPresent;
        update(descriptor);
    }
}

void RemoteDevices::endSession(const QString& sessionId)
{
    for (const auto& [id, offered] : m_offered) {
        if (offered.session && offered.session->id == sessionId)
            return setPresent(offered.descriptor.localId, false);
    }
}

RemoteDevices::Session* RemoteDevices::session(const QString& sessionId) const
{
    for (const auto& [id, offered] : m_offered) {
        if (offered.session && offered.session->id == sessionId)
            return offered.session.get();
    }
    return nullptr;
}

void RemoteDevices::reconcileAll()
{
    for (const auto& entry : m_offered)
        reconcile(entry.first);
}

void RemoteDevices::reconcile(const QString& id)
{
    const auto entry = m_offered.find(id);
    if (entry == m_offered.end() || !listed().find(id))
        return;
    Offered& offered = entry->second;
    const QString& reference = offered.descriptor.layoutReference;
    SessionTerms terms{reference, link.services.layouts.find(reference)};
    if (m_version < versionWithKeyImages)
        terms.layout.keyImages.reset();
    const bool isOnline = m_version > 0 && offered.descriptor.isPresent;
    const bool needsSession = isOnline && m_version >= versionWithSessions;
    if (!needsSession) {
        close(offered, "The device is offline.");
    } else if (offered.session && offered.session->feed.terms() != terms) {
        close(offered, "Its layout has changed.");
    }
    listed().setOnline(id, isOnline);
    if (needsSession && !offered.session)
        open(id, offered, terms);
}

void RemoteDevices::open(const QString& id, Offered& offered, const SessionTerms& terms)
{
    const QString sessionId = newUuid(link.services.clock.wallTime());
    offered.session = std::make_unique<Session>(link, assets, listed().surfaceOf(id), sessionId, terms);
    Json arguments{
        {"sessionId", sessionId}, {"deviceId", id}, {"providerDeviceId", offered.descriptor.localId}};
    if (terms.layout.keyImages)
        arguments["keyImages"] = terms.layout.keyImages->toJson();
    const auto readVerdict = [](const Field& answer) {
        if (answer["accepted"].boolean())
            return Result<>();
        return Result<>(
            fail(Fault::Refused, Text(revealHidden(answer["rejectionReason"].textOr().left(256)))));
    };
    link.ask<void>({kind, "session.open", std::move(arguments)}, readVerdict,
                   [this, sessionId, name = offered.descriptor.name](const Result<>& accepted) {
                       Session* opened = session(sessionId);
                       if (!opened)
                           return;
                       if (accepted)
                           return opened->feed.start();
                       link.warn(Text::tr("The device %1 could not be opened. %2")
                                     .arg(inQuotes(name), accepted.error().message));
                       endSession(sessionId);
                   });
}

void RemoteDevices::close(Offered& offered, const char* reason)
{
    if (!offered.session)
        return;
    const QString sessionId = std::exchange(offered.session, nullptr)->id;
    link.services.surfaces.find(idOf(offered.descriptor.localId))->releaseAll();
    link.call({kind, "session.close", {{"sessionId", sessionId}, {"reason", reason}}},
              [](const Result<Json>&) {});
}

} // namespace qd
