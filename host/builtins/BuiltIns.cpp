#include "host/builtins/BuiltIns.h"

#include "host/builtins/core/Core.h"
#include "host/builtins/launcher/Launcher.h"
#include "host/builtins/media/Media.h"
#include "host/builtins/navigation/Navigation.h"
#include "host/builtins/notifications/Notifications.h"
#include "host/builtins/time/TimeOfDay.h"
#include "host/builtins/timer/Timers.h"

namespace qd {

struct BuiltIns::Shared {
    Shared(const Services& services, const QProcessEnvironment& environment)
        : desktop(environment)
        , typist(makeKeyboard(desktop, services.database, services.clock), makeScreenLock(desktop),
                 services.approvals, services.clock)
    {
    }

    DesktopSession desktop;
    Typist typist;
};

BuiltIns::BuiltIns(const Services& services, const QProcessEnvironment& userEnvironment)
    : m_catalogue(services.catalogue)
    , m_shared(std::make_unique<Shared>(services, userEnvironment))
{
    Variables& variables = services.engine.variables;
    const std::initializer_list<std::shared_ptr<Provider>> providers{
        std::make_shared<Core>(m_shared->typist),
        std::make_shared<Launcher>(makePrograms(userEnvironment, services.clock)),
        std::make_shared<Media>(m_shared->desktop, m_shared->typist, variables, services.clock),
        std::make_shared<Navigation>(services.engine.editor, services.surface),
        std::make_shared<Notifications>(makeNotifier(m_shared->desktop)),
        std::make_shared<TimeOfDay>(services.clock),
        std::make_shared<Timers>(m_catalogue, variables, services.clock),
    };
    for (const std::shared_ptr<Provider>& provider : providers) {
        m_ids << provider->info().id;
        m_catalogue.publish(provider);
    }
}

BuiltIns::~BuiltIns()
{
    const QSignalBlocker quietly(m_catalogue);
    for (const QString& id : std::as_const(m_ids))
        m_catalogue.remove(id);
}

} // namespace qd
