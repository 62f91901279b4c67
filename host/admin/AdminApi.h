#pragma once

#include "host/agents/AgentTokens.h"
#include "host/base/Notice.h"
#include "host/builtins/BuiltIns.h"
#include "host/devices/DeviceHost.h"
#include "host/http/FrontDoor.h"
#include "host/plugins/PluginBoard.h"
#include "host/plugins/PluginHost.h"
#include "host/plugins/supervisor/InstalledPlugins.h"
#include "host/surfaces/Surface.h"
#include "host/transfer/Transfers.h"

namespace qd {

/// What the command line and the user's scripts can do to a running instance.
///
/// Any program of the user can read the admin token. So nothing here answers a prompt, and whatever
/// grants or takes away access is announced in the window.
class AdminApi : public QObject {
    Q_OBJECT

public:
    struct Services {
        FrontDoor& door;
        const Approvals& approvals;
        Engine& engine;
        SecretStore& secrets;
        const Surface& windowSurface;
        BuiltIns& builtIns;
        DeviceHost& devices;
        Transfers& transfers;
        AgentTokens& agentTokens;
        PluginHost& plugins;
        InstalledPlugins& installed;
        PluginBoard& board;
    };

    explicit AdminApi(const Services& services);

    /// Lasts as long as the process.
    const QByteArray& token() const { return m_token; }
    bool hasBeenAskedToQuit() const { return m_hasBeenAskedToQuit; }

signals:
    void notice(const qd::Notice& notice);
    void raiseRequested();
    void quitRequested();

private:
    std::optional<Response> admit(const Request& request) const;
    bool hasToken(const Request& request) const;
    void announceChange(const Text& change);

    // In AdminApi.cpp.
    void status(const Request& request, const Reply& reply);
    void quit(const Request& request, const Reply& reply);
    void raiseWindow(const Request& request, const Reply& reply);

    void listAgentTokens(const Request& request, const Reply& reply) const;
    void createAgentToken(const Request& request, const Reply& reply);
    void revokeAgentToken(const Request& request, const Reply& reply);

    // In DeckAdmin.cpp.
    void press(const Request& request, const Reply& reply);
    void listVariables(const Request& request, const Reply& reply) const;
    void getVariable(const Request& request, const Reply& reply) const;
    void setVariable(const Request& request, const Reply& reply);
    void runAutomation(const Request& request, const Reply& reply);
    void listRuns(const Request& request, const Reply& reply) const;
    void stopRun(const Request& request, const Reply& reply);

    // In TransferAdmin.cpp.
    void exportDeck(const Request& request, const Reply& reply) const;
    void importDeck(const Request& request, const Reply& reply);

    // In SecretAdmin.cpp.
    void listSecretSlots(const Request& request, const Reply& reply) const;
    void setSecret(const Request& request, const Reply& reply);
    void forgetSecret(const Request& request, const Reply& reply);

    // In DeviceAdmin.cpp.
    void listDevices(const Request& request, const Reply& reply) const;
    void inviteDevice(const Request& request, const Reply& reply);
    void revokeDevice(const Request& request, const Reply& reply);
    void setDevicesWhileLocked(const Request& request, const Reply& reply);

    // In SourceAdmin.cpp.
    void listSources(const Request& request, const Reply& reply) const;
    void saveSource(const Request& request, const Reply& reply);
    void removeSource(const Request& request, const Reply& reply);

    // In ObsAdmin.cpp.
    void getObs(const Request& request, const Reply& reply) const;
    void setUpObs(const Request& request, const Reply& reply);
    void forgetObs(const Request& request, const Reply& reply);

    // In PluginAdmin.cpp.
    void setDeveloperMode(const Request& request, const Reply& reply);
    void listDeveloperTokens(const Request& request, const Reply& reply) const;
    void createDeveloperToken(const Request& request, const Reply& reply);
    void revokeDeveloperToken(const Request& request, const Reply& reply);
    void deleteDeveloperToken(const Request& request, const Reply& reply);
    void revokeRegistration(const Request& request, const Reply& reply);

    // In PackageAdmin.cpp.
    void listInstalled(const Request& request, const Reply& reply) const;
    void installPlugin(const Request& request, const Reply& reply);
    void getPluginLog(const Request& request, const Reply& reply) const;
    void restartPlugin(const Request& request, const Reply& reply);
    void setPluginEnabled(const Request& request, const Reply& reply);
    void removePlugin(const Request& request, const Reply& reply);

    Services m_services;
    QByteArray m_token;
    bool m_hasBeenAskedToQuit = false;
};

} // namespace qd
