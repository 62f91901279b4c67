#pragma once

#include "ui/activity/AutomationsPage.h"
#include "ui/activity/HistoryPage.h"
#include "ui/activity/RunsPage.h"
#include "ui/agents/AgentsPage.h"
#include "ui/developer/DeveloperPage.h"
#include "ui/editor/DeckPage.h"
#include "ui/prompts/Prompts.h"
#include "ui/secrets/SecretsPage.h"
#include "ui/window/NoticeBar.h"

class QStackedWidget;
class QVBoxLayout;

namespace qd {

/// The window and its pages. They take values and emit requests, and know nothing of the host.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// `clock` belongs to the GUI thread.
    explicit MainWindow(Clock& clock);

    DeckPage& deckPage() { return *m_deckPage; }
    NoticeBar& notices() { return *m_notices; }
    Prompts& prompts() { return m_prompts; }

    void bringToFront();

signals:
    // These pages are built when first opened, to keep them out of the start-up time.
    void automationsPageBuilt(qd::AutomationsPage* page);
    void runsPageBuilt(qd::RunsPage* page);
    void historyPageBuilt(qd::HistoryPage* page);
    void secretsPageBuilt(qd::SecretsPage* page);
    void agentsPageBuilt(qd::AgentsPage* page);
    void developerPageBuilt(qd::DeveloperPage* page);

private:
    QPushButton* addPage(const QString& title, const QString& icon, const std::function<QWidget*()>& build);

    template <typename Page>
    QPushButton* addLazyPage(const QString& title, const QString& icon, void (MainWindow::*built)(Page*));

    QVBoxLayout* m_sidebar;
    QStackedWidget* m_pages;
    NoticeBar* m_notices;
    DeckPage* m_deckPage;
    Prompts m_prompts;
};

} // namespace qd
