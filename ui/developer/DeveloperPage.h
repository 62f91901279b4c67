#pragma once

#include "ui/developer/CredentialsTab.h"
#include "ui/developer/InspectorTab.h"
#include "ui/developer/RefusalsTab.h"
#include "ui/developer/SessionsTab.h"

class QCheckBox;

namespace qd {

/// Developer Tools > Plugin development.
class DeveloperPage : public QWidget {
    Q_OBJECT

public:
    DeveloperPage();

    CredentialsTab& credentials() { return *m_credentials; }
    SessionsTab& sessions() { return *m_sessions; }
    RefusalsTab& refusals() { return *m_refusals; }
    InspectorTab& inspector() { return *m_inspector; }

    void showOverview(const PluginOverview& overview);

signals:
    void developerModeRequested(bool isOn);

private:
    QCheckBox* m_developerMode;
    CredentialsTab* m_credentials;
    SessionsTab* m_sessions;
    RefusalsTab* m_refusals;
    InspectorTab* m_inspector;
};

} // namespace qd
