#pragma once

#include "ui/activity/RunsPage.h"
#include "ui/agents/AgentsPage.h"
#include "ui/developer/DeveloperPage.h"
#include "ui/devices/DevicesPage.h"
#include "ui/editor/DeckPage.h"
#include "ui/editor/PageCommands.h"
#include "ui/plugins/PluginsPage.h"
#include "ui/prompts/Prompts.h"
#include "ui/secrets/SecretsPage.h"
#include "ui/window/NoticeBar.h"

namespace qd {

class AutomationsPage;
class HistoryPage;
class Sidebar;
class Tray;

/// The window, its pages and the tray icon. They take values and emit requests, and hold nothing of the
/// host's.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// How long a hidden start waits for a tray, which at login may come after us.
    static constexpr int secondsToAwaitTray = 5;

    /// `arguments` would start the program again as it is now.
    explicit MainWindow(Workspace& workspace, const QStringList& arguments = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace& workspace() { return m_workspace; }
    DeckPage& deckPage() { return *m_deckPage; }
    NoticeBar& notices() { return *m_notices; }
    Prompts& prompts() { return m_prompts; }

    /// Shows it as it was left, or leaves it in the tray. Call it once it is connected to the host.
    void start();
    void bringToFront();
    Result<> notifyFromTray(const QString& title, const QString& body);
    void announce(const Notice& notice);

signals:
    void quitRequested();

    void runsPageBuilt(qd::RunsPage* page);
    void devicesPageBuilt(qd::DevicesPage* page);
    void secretsPageBuilt(qd::SecretsPage* page);
    void pluginsPageBuilt(qd::PluginsPage* page);
    void agentsPageBuilt(qd::AgentsPage* page);
    void developerPageBuilt(qd::DeveloperPage* page);

private:
    void closeEvent(QCloseEvent* event) override;

    void addPages(const QStringList& arguments);
    template <typename Page, typename... Arguments>
    QAction* addWiredPage(const QString& title, const QString& icon, void (MainWindow::*built)(Page*),
                          Arguments&... arguments);
    void bindCommands();
    void step(WriteKind kind);
    void resetSize();
    /// Whether there is one.
    bool enterTray();
    /// Shows the window if none comes.
    void awaitTray(int secondsLeft);

    Workspace& m_workspace;
    Sidebar* m_sidebar;
    NoticeBar* m_notices;
    DeckPage* m_deckPage;
    AutomationsPage* m_automationsPage = nullptr;
    HistoryPage* m_historyPage = nullptr;
    QAction* m_goToPlugins = nullptr;
    PageCommands m_pageCommands;
    Prompts m_prompts;
    std::unique_ptr<Tray> m_tray;
    Timer m_trayWait;
};

} // namespace qd
