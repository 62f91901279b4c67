#include "host/admin/AdminApi.h"
#include "host/admin/AdminReplies.h"
#include "host/builtins/sources/DataSources.h"

namespace qd {

void AdminApi::listSources(const Request&, const Reply& reply) const
{
    Json listed = Json::array();
    for (const Source& source : m_services.builtIns.sources().list().all())
        listed.push_back(toJson(source));
    reply.send(Response::json(200, {{"sources", listed}}));
}

void AdminApi::saveSource(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        const Source source = readSource(body);
        m_services.builtIns.sources().list().save(source, {}, [this, reply, source](const Result<>& saved) {
            if (saved) {
                announceChange(Text::tr("the data source %1 now reads from %2.")
                                   .arg(inQuotes(source.name), source.origin()));
            }
            reply.send(saved ? Response::json(200, toJson(source)) : toResponse(saved.error()));
        });
    });
}

void AdminApi::removeSource(const Request& request, const Reply& reply)
{
    m_services.builtIns.sources().list().remove(
        request.argument, [this, reply, id = request.argument](const Result<>& saved) {
            if (saved)
                announceChange(Text::tr("the data source %1 was removed.").arg(inQuotes(id)));
            reply.send(saved ? Response{204} : toResponse(saved.error()));
        });
}

} // namespace qd
