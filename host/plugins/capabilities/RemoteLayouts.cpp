#include "host/plugins/capabilities/RemoteLayouts.h"

#include "host/plugins/devices/Layouts.h"

#include <span>

namespace qd {

void RemoteLayouts::describe(Callback<Json> done)
{
    const auto take = [this](const Field& data) {
        const std::vector<Field> layouts = data["layouts"].items();
        for (const Field& descriptor :
             std::span(layouts).first(std::min<std::size_t>(layouts.size(), Layouts::maxForEachPlugin)))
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
