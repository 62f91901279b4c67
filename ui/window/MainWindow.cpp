#include "ui/window/MainWindow.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Theme.h"

#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>

namespace qd {
namespace {

QWidget* scrolling(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

} // namespace

MainWindow::MainWindow(Clock& clock)
    : m_sidebar(new QVBoxLayout)
    , m_pages(new QStackedWidget)
    , m_notices(new NoticeBar)
    , m_deckPage(new DeckPage)
    , m_prompts(clock)
{
    setWindowTitle(tr("Quarterdeck"));
    const QSize room = screen()->availableSize() * 0.9;
    resize(QSize(1000, 680).boundedTo(room));
    setMinimumSize(QSize(680, 420).boundedTo(room));
    new QShortcut(QKeySequence::Quit, this, [this] { close(); });

    auto* sidebar = withRole("sidebar", new QFrame);
    sidebar->setLayout(m_sidebar);
    sidebar->setMinimumWidth(208);
    m_sidebar->setContentsMargins(12, 22, 12, 12);
    m_sidebar->setSpacing(2);
    addPage(tr("&Deck"), "view-dashboard", [this] { return m_deckPage; })->setChecked(true);
    addLazyPage(tr("Aut&omations"), "calendar-clock", &MainWindow::automationsPageBuilt);
    addLazyPage(tr("Run &log"), "history", &MainWindow::runsPageBuilt);
    addLazyPage(tr("&History"), "undo", &MainWindow::historyPageBuilt);
    m_sidebar->addWidget(withRole("section", plainLabel(tr("Setup"))));
    QPushButton* agents = addLazyPage(tr("&Coding agents"), "code-braces", &MainWindow::agentsPageBuilt);
    addLazyPage(tr("&Secrets"), "key-variant", &MainWindow::secretsPageBuilt);
    m_sidebar->addWidget(withRole("section", plainLabel(tr("Developer Tools"))));
    addLazyPage(tr("&Plugin development"), "puzzle", &MainWindow::developerPageBuilt);
    m_sidebar->addStretch();
    connect(m_deckPage, &DeckPage::agentSetupRequested, agents, &QPushButton::click);

    auto* content = new QVBoxLayout;
    content->addWidget(m_pages, 1);
    content->addWidget(m_notices);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar);
    layout->addLayout(content, 1);
    setFocus(); // A focus ring appears only once the keyboard is used.
}

template <typename Page>
QPushButton* MainWindow::addLazyPage(const QString& title, const QString& icon,
                                     void (MainWindow::*built)(Page*))
{
    return addPage(title, icon, [this, built] {
        auto* page = new Page;
        emit(this->*built)(page);
        return page;
    });
}

QPushButton* MainWindow::addPage(const QString& title, const QString& icon,
                                 const std::function<QWidget*()>& build)
{
    auto* button = withRole("navigation", new QPushButton(theme::icon(icon), ' ' + title));
    button->setIconSize({18, 18});
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setFocusPolicy(Qt::TabFocus);
    m_sidebar->addWidget(button);
    connect(button, &QPushButton::toggled, this, [this, button, build, index = -1](bool isChecked) mutable {
        if (!isChecked)
            return;
        if (index < 0)
            index = m_pages->addWidget(scrolling(build()));
        if (!button->hasFocus())
            setFocus();
        m_pages->setCurrentIndex(index);
    });
    return button;
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

} // namespace qd
