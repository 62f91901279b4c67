#include "host/builtins/BuiltIns.h"

#include "host/builtins/core/Core.h"
#include "host/builtins/http/HttpRequests.h"
#include "host/builtins/launcher/Launcher.h"
#include "host/builtins/media/Media.h"
#include "host/builtins/navigation/Navigation.h"
#include "host/builtins/notifications/Notifications.h"
#include "host/builtins/obs/Obs.h"
#include "host/builtins/sensors/Sensors.h"
#include "host/builtins/sources/DataSources.h"
#include "host/builtins/system/SystemControls.h"
#include "host/builtins/time/TimeOfDay.h"
#include "host/builtins/timer/Timers.h"

namespace qd {

BuiltIns::BuiltIns(const Services& services)
    : m_catalogue(services.catalogue)
    , m_typist(
          std::make_unique<Typist>(services.desktop, services.database, services.approvals, services.clock))
    , m_web(std::make_unique<WebClient>(services.clock))
    , m_sources(std::make_shared<DataSources>(
          DataSources::Services{m_catalogue, services.engine.variables, services.editor, services.secrets,
                                services.database, *m_web, services.clock}))
    , m_obs(std::make_unique<ObsConnection>(services.database, services.secrets, services.clock))
{
    Variables& variables = services.engine.variables;
    const auto core = std::make_shared<Core>(*m_typist);
    const std::initializer_list<std::shared_ptr<Provider>> providers{
        core,
        m_sources,
        std::make_shared<HttpRequests>(*m_web),
        std::make_shared<Launcher>(makePrograms(services.desktop.environment, services.clock)),
        std::make_shared<Media>(services.desktop, *m_typist, variables, services.clock),
        std::make_shared<Navigation>(services.engine.editor, services.surfaces),
        std::make_shared<Notifications>(makeNotifier(services.desktop)),
        std::make_shared<Obs>(*m_obs, m_catalogue, services.editor, services.engine, services.clock),
        std::make_shared<Sensors>(variables, services.clock),
        std::make_shared<SystemControls>(services.desktop.environment, variables, services.engine.keys,
                                         services.clock),
        std::make_shared<TimeOfDay>(services.clock),
        std::make_shared<Timers>(m_catalogue, variables, services.clock),
    };
    for (const std::shared_ptr<Provider>& provider : providers) {
        m_ids << provider->info().id;
        m_catalogue.publish(provider);
    }
    m_typist->whenObstacleLifts([this, core] { m_catalogue.publish(core); });
}

Result<> BuiltIns::load()
{
    return m_sources->list().load().and_then([this] { return m_obs->setup().load(); });
}

BuiltIns::~BuiltIns()
{
    const QSignalBlocker quietly(m_catalogue);
    for (const QString& id : std::as_const(m_ids))
        m_catalogue.remove(id);
}

} // namespace qd
