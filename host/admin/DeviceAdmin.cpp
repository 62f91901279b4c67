#include "host/admin/AdminApi.h"
#include "host/admin/AdminReplies.h"

namespace qd {

void AdminApi::listDevices(const Request&, const Reply& reply) const
{
    Json listed = Json::array();
    for (const Device& device : m_services.devices.devices().list()) {
        listed.push_back(withoutBlanks({{"id", device.id},
                                        {"name", device.name},
                                        {"pluginId", device.pluginId},
                                        {"online", device.isOnline},
                                        {"pageId", device.pageId},
                                        {"pairedAt", device.pairedAt},
                                        {"lastSeenAt", device.lastSeenAt}}));
    }
    reply.send(Response::json(200, {{"devices", listed}}));
}

void AdminApi::inviteDevice(const Request&, const Reply& reply)
{
    m_services.devices.admission().invite([this, reply](const Result<Invitation>& invitation) {
        if (!invitation)
            return reply.send(toResponse(invitation.error()));
        announceChange(Text::tr("a device was invited to pair, and the network is let in."));
        Json others = Json::array();
        for (const OwnAddress& address : invitation->addresses.sliced(1))
            others.push_back({{"adapter", address.adapter}, {"url", invitation->urlAt(address)}});
        reply.send(Response::json(201, {{"url", invitation->urlAt(invitation->addresses.first())},
                                        {"otherUrls", others},
                                        {"fingerprint", invitation->fingerprint},
                                        {"expiresAt", invitation->expiresAt}}));
    });
}

void AdminApi::revokeDevice(const Request& request, const Reply& reply)
{
    m_services.devices.devices().revoke(request.argument, [this, reply](const Result<Device>& device) {
        if (device)
            announceChange(Text::tr("the device %1 was revoked.").arg(inQuotes(device->name)));
        reply.send(device ? Response{204} : toResponse(device.error()));
    });
}

void AdminApi::setDevicesWhileLocked(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"enabled"});
        const bool isAllowed = body["enabled"].boolean();
        announceChange(isAllowed
                           ? Text::tr("devices may now press keys while the computer is locked.")
                           : Text::tr("devices may no longer press keys while the computer is locked."));
        m_services.devices.lock().allowPressesWhileLocked(isAllowed, [reply](const Result<>& saved) {
            reply.send(saved ? Response{204} : toResponse(saved.error()));
        });
    });
}

} // namespace qd
