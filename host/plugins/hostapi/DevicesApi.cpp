#include "host/plugins/devices/SurfaceJson.h"
#include "host/plugins/hostapi/HostCall.h"

namespace qd {
namespace {

void registerLayout(const HostCall& call, const Field& arguments)
{
    call.answer(
        Json{{"layoutId", call.offerings.layouts.put(arguments["layout"])}, {"providerId", call.link.id}});
}

void registerDevice(const HostCall& call, const Field& arguments)
{
    const DeviceDescriptor device = readDeviceDescriptor(arguments["device"]);
    call.offerings.devices.add(device,
                               [answer = call.answer, localId = device.localId](const Result<QString>& id) {
                                   answer(id.map([&](const QString& given) {
                                       return Json{{"deviceId", given}, {"providerDeviceId", localId}};
                                   }));
                               });
}

void updateDevice(const HostCall& call, const Field& arguments)
{
    call.offerings.devices.update(readDeviceDescriptor(arguments["device"]));
    call.answer(Json());
}

void setPresence(const HostCall& call, const Field& arguments)
{
    call.offerings.devices.setPresent(arguments["deviceId"].text(), arguments["presence"].text() == "Online");
    call.answer(Json());
}

void unregisterDevice(const HostCall& call, const Field& arguments)
{
    call.offerings.devices.setPresent(arguments["deviceId"].text(), false);
    call.answer(Json());
}

void closeDeviceSession(const HostCall& call, const Field& arguments)
{
    call.offerings.devices.endSession(arguments["sessionId"].text());
    call.answer(Json());
}

void interact(const HostCall& call, const Field& arguments)
{
    const Interaction interaction = readInteraction(arguments);
    if (RemoteDevices::Session* session = call.offerings.devices.session(arguments["sessionId"].text()))
        return session->controls.take(interaction, call.answer);
    call.answer(refusedInteraction("DEVICE_SESSION_NOT_FOUND"));
}

/// Null, with the call answered, if the session is over.
SessionFeed* feedFor(const HostCall& call, const Field& arguments)
{
    if (RemoteDevices::Session* session = call.offerings.devices.session(arguments["sessionId"].text()))
        return &session->feed;
    call.answer(Json());
    return nullptr;
}

void fetchIconOf(const HostCall& call, const Field& arguments,
                 const std::function<bool(const KeyView&)>& isWanted)
{
    const int side = arguments["size"] ? arguments["size"].smallInteger() : SessionFeed::largestIconSide;
    const QString knownTag = arguments["knownETag"].textOr();
    if (SessionFeed* feed = feedFor(call, arguments))
        feed->fetchIcon(isWanted, side, knownTag, call.answer);
}

void fetchIcon(const HostCall& call, const Field& arguments)
{
    fetchIconOf(call, arguments,
                [id = arguments["iconId"].text()](const KeyView& key) { return iconIdOf(key.face) == id; });
}

void fetchWidgetIcon(const HostCall& call, const Field& arguments)
{
    fetchIconOf(call, arguments,
                [id = arguments["widgetId"].text()](const KeyView& key) { return key.id == id; });
}

void fetchKeyImage(const HostCall& call, const Field& arguments)
{
    const QPoint cell(arguments["column"].smallInteger(), arguments["row"].smallInteger());
    if (SessionFeed* feed = feedFor(call, arguments))
        feed->fetchKeyImage(cell, call.answer);
}

} // namespace

bool letsGoOfKeys(const QString& name, const Json& arguments)
{
    const auto letsGo = [&](const Field& given) {
        return name == "devices/unregister" || name == "devices/close" ||
               (name == "devices/presence" && given["presence"].text() != "Online") ||
               (name == "devices/update" && !readDeviceDescriptor(given["device"]).isPresent) ||
               (name == "devices/interaction" && readInteraction(given).kind == Interaction::Kind::Release);
    };
    return readJson<bool>(arguments, letsGo).value_or(false);
}

QList<HostOperation> deviceOperations()
{
    return {{"layouts/register", registerLayout},
            // It is remembered all the same, for the devices that name it.
            {"layouts/unregister", [](const HostCall& call, const Field&) { call.answer(Json()); }},
            {"devices/register", registerDevice},
            {"devices/update", updateDevice},
            {"devices/presence", setPresence},
            {"devices/unregister", unregisterDevice},
            {"devices/close", closeDeviceSession},
            {"devices/interaction", interact},
            {"devices/icon", fetchIcon},
            {"devices/widget-icon", fetchWidgetIcon},
            {"devices/key-image", fetchKeyImage}};
}

} // namespace qd
