#pragma once

#include "host/admin/AdminApi.h"
#include "host/agents/McpEndpoint.h"
#include "host/builtins/BuiltIns.h"
#include "host/deck/Recovery.h"
#include "host/plugins/packages/RootKey.h"
#include "host/workbench/Workbench.h"

#include <QProcessEnvironment>

namespace qd {

struct HostOptions {
    QString dataFolder;
    ListenOptions listen;
    bool hasWindow = false;
    QProcessEnvironment userEnvironment = QProcessEnvironment::systemEnvironment();
    QByteArray packageRootKey = macroDeckRootKey();
};

/// All of Quarterdeck but the window. It and its parts live on one thread: see HostThread.
class Host : public QObject {
    Q_OBJECT

public:
    /// Claims the data folder, loads what is stored, and starts listening.
    static Result<std::unique_ptr<Host>> open(const HostOptions& options, Clock& clock);

    ~Host() override;
    Q_DISABLE_COPY_MOVE(Host)

    const Ports& ports() const { return m_door.ports(); }
    Router& router() { return m_door.router(); }
    Approvals& approvals() { return m_approvals; }
    Catalogue& catalogue() { return m_catalogue; }
    DesktopSession& desktop() { return m_desktop; }
    SecretStore& secrets() { return m_secrets; }
    DeckEditor& editor() { return m_editor; }
    Engine& engine() { return m_engine; }
    Surface& windowSurface() { return m_surfaces.window(); }
    DeviceHost& devices() { return m_devices; }
    /// Only with a window.
    Workbench& workbench() { return *m_workbench; }
    AgentTokens& agentTokens() { return m_agentTokens; }
    PluginHost& plugins() { return m_plugins; }
    InstalledPlugins& installed() { return m_installed; }
    PluginBoard& pluginBoard() { return m_pluginBoard; }
    AdminApi& admin() { return m_admin; }

    /// Lets go of every held key, so that quitting cannot leave a push-to-talk key talking, and saves the
    /// last edits. `done` may run again.
    void windDown(const std::function<void()>& done);

    /// Emits the present state of the deck, the prompts and the notices, for a window only now connected.
    void announce();

signals:
    void notice(const qd::Notice& notice);
    /// What a notice with this subject reported is over.
    void noticeLapsed(const QString& subject);

private:
    Host(std::unique_ptr<DataFolder> folder, OpenedDeck opened, const HostOptions& options, Clock& clock);
    Result<> start(const ListenOptions& options);
    void report(const Notice& news);
    void reportEnding(const RunRecord& run);

    std::unique_ptr<DataFolder> m_folder;
    std::unique_ptr<Database> m_database;
    Backups m_backups;
    FrontDoor m_door;
    Approvals m_approvals;
    DesktopSession m_desktop;
    SecretStore m_secrets;
    Catalogue m_catalogue;
    DeckEditor m_editor;
    Engine m_engine;
    Surfaces m_surfaces;
    BuiltIns m_builtIns;
    DeviceHost m_devices;
    Transfers m_transfers;
    AgentTokens m_agentTokens;
    McpEndpoint m_mcp;
    PluginHost m_plugins;
    InstalledPlugins m_installed;
    PluginBoard m_pluginBoard;
    AdminApi m_admin;
    std::optional<Workbench> m_workbench;

    /// Kept until `announce`, so that nothing done in the first moments goes unseen.
    std::optional<QList<Notice>> m_earlyNotices;
    /// By subject, so that a flow which fails by itself again and again says so once.
    QHash<QString, Text> m_reportedFailures;
};

} // namespace qd
