#include "host/plugins/capabilities/RemoteLayouts.h"

#include "host/plugins/devices/Layouts.h"

namespace qd {

void RemoteLayouts::describe(Callback<Json> done)
{
    const auto take = [this](const Field& data) {
        for (const Field& descriptor : data["layouts"].items())
            put(descriptor);
        return Json::object();
    };
    link.ask<Json>({kind, "describe", {}, "*"}, take, std::move(done));
}

QString RemoteLayouts::put(const Field& descriptor)
{
    const Layout layout = readLayout(descriptor, std::bind_front(&Link::warn, &link));
    link.services.layouts.put(link.id, layout);
    m_changed();
    return link.id + "::" + layout.id;
}

} // namespace qd
