#include "host/admin/AdminApi.h"

#include "host/admin/AdminReplies.h"
#include "host/builtins/obs/ObsConnection.h"

namespace qd {

void AdminApi::getObs(const Request&, const Reply& reply) const
{
    ObsConnection& obs = m_services.builtIns.obs();
    obs.reach([this, &obs, reply](const Result<>&) {
        const ObsStatus status = obs.status();
        Json answer{{"connected", status.isConnected}, {"why", status.problem.english()}};
        if (status.address) {
            const QString slotId = ObsSetup::passwordSlotOf(*status.address).id;
            answer.update({{"address", status.address->toString()},
                           {"passwordId", slotId},
                           {"hasPassword", m_services.secrets.isSet(slotId)}});
        }
        reply.send(Response::json(200, withoutBlanks(answer)));
    });
}

void AdminApi::setUpObs(const Request& request, const Reply& reply)
{
    withBody(request, reply, [&](const Field& body) {
        body.allowOnly({"address"});
        const ObsAddress address = body["address"].accept(ObsAddress::parse(body["address"].text()));
        m_services.builtIns.obs().setup().save(address, {}, [this, address, reply](const Result<>& saved) {
            if (!saved)
                return reply.send(toResponse(saved.error()));
            announceChange(Text::tr("the address of OBS was set to %1.").arg(inQuotes(address.toString())));
            getObs({}, reply);
        });
    });
}

void AdminApi::forgetObs(const Request&, const Reply& reply)
{
    m_services.builtIns.obs().setup().forget([this, reply](const Result<>& saved) {
        announceChange(Text::tr("the address and the password of OBS were forgotten."));
        reply.send(saved ? Response{204} : toResponse(saved.error()));
    });
}

} // namespace qd
