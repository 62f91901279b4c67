#include "ui/editor/DeckPage.h"

#include "ui/theme/Parts.h"
#include "ui/theme/Theme.h"

#include <QMenu>

namespace qd {
namespace {

/// Buttons and menus would take an ampersand for a shortcut.
QString asButtonText(const QString& outsideText, const QWidget& widget)
{
    constexpr int widest = 240;
    return widget.fontMetrics()
        .elidedText(revealHidden(outsideText), Qt::ElideRight, widest)
        .replace('&', "&&");
}

} // namespace

DeckPage::DeckPage()
    : m_title(titleLabel({}))
    , m_profiles(menuButton(tr("Profile"), m_page.profiles, m_page.profileIndex))
    , m_previous(turnButton(tr("Previous page"), "chevron-left", Qt::CTRL | Qt::Key_PageUp, -1))
    , m_pages(menuButton(tr("Page"), m_page.pages, m_page.pageIndex))
    , m_next(turnButton(tr("Next page"), "chevron-right", Qt::CTRL | Qt::Key_PageDown, 1))

    , m_nextStep(withRole("card", new QFrame))
{
    auto* setUp = withRole("primary", new QPushButton(tr("Connect an agent")));
    connect(setUp, &QPushButton::clicked, this, &DeckPage::agentSetupRequested);
    m_nextStep->setLayout(
        row({plainLabel(tr("Tell a coding agent which keys you want, and they appear here.")), setUp}));
    m_nextStep->layout()->setContentsMargins(16, 10, 10, 10);
    // The grid must not move under the pointer as pages with long names come and go.
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* popOut = new QPushButton(theme::icon("open-in-new"), ' ' + tr("&Float"));
    popOut->setToolTip(
        tr("Keep the deck on top. It leaves the keyboard with the program that you are using."));
    popOut->setFocusPolicy(Qt::TabFocus);
    connect(popOut, &QPushButton::clicked, this, &DeckPage::showFloatingDeck);

    QHBoxLayout* header = row({m_title, m_profiles, m_previous, m_pages, m_next, popOut});
    header->setStretch(0, 1);
    header->setSpacing(6);
    QVBoxLayout* layout = pageLayout(this);
    layout->addLayout(header);
    layout->addWidget(addView(), 1);
    layout->addWidget(m_nextStep);
    m_nextStep->hide();
}

DeckPage::~DeckPage()
{
    for (const DeckView* view : std::as_const(m_views))
        view->disconnect(this);
}

DeckView* DeckPage::addView()
{
    DeckView* view = m_views.emplace_back(new DeckView);
    connect(view, &DeckView::keyDown, this, &DeckPage::keyDown);
    connect(view, &DeckView::keyUp, this, &DeckPage::keyUp);
    connect(view, &DeckView::slid, this, &DeckPage::slid);
    connect(view, &DeckView::shownChanged, this, [this, view](bool isShown) {
        m_shownViews.remove(view);
        if (isShown)
            m_shownViews.insert(view);
        emit shownChanged(!m_shownViews.isEmpty());
    });
    return view;
}

void DeckPage::showFloatingDeck()
{
    if (!m_floating) {
        m_floating =
            std::make_unique<QWidget>(nullptr, Qt::WindowStaysOnTopHint | Qt::WindowDoesNotAcceptFocus);
        m_floating->setWindowTitle(tr("Floating deck"));
        m_floating->setAttribute(Qt::WA_ShowWithoutActivating);
        m_floating->setAttribute(Qt::WA_AlwaysShowToolTips);
        m_floating->setAttribute(Qt::WA_QuitOnClose, false);
        (new QVBoxLayout(m_floating.get()))->addWidget(addView());
        constexpr int cell = 100;
        m_floating->resize(
            QSize(m_page.grid.cols * cell, m_page.grid.rows * cell).boundedTo(window()->size()));
        m_views.last()->showPage(m_page);
    }
    m_floating->showNormal();
    m_floating->raise();
}

QPushButton* DeckPage::turnButton(const QString& name, const QString& icon, QKeySequence shortcut,
                                  qsizetype step)
{
    auto* button = new QPushButton(theme::icon(icon), {});
    button->setAccessibleName(name);
    button->setToolTip(name + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    button->setShortcut(shortcut);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, step] {
        emit pageRequested(
            m_page.pages[(m_page.pageIndex + step + m_page.pages.size()) % m_page.pages.size()].pageId);
    });
    return button;
}

QPushButton* DeckPage::menuButton(const QString& name, const QList<Destination>& destinations,
                                  const qsizetype& current)
{
    auto* button = new QPushButton;
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, button, &destinations, &current] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Destination& each : destinations) {
            menu->addAction(asButtonText(each.name, *menu), this,
                            [this, id = each.pageId] { emit pageRequested(id); });
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        menu->setActiveAction(menu->actions().value(current));
    });
    return button;
}

void DeckPage::showPage(const PageView& page)
{
    m_page = page;

    m_title->setText(revealHidden(page.pages[page.pageIndex].name));
    m_profiles->setText(asButtonText(page.profiles[page.profileIndex].name, *m_profiles));
    m_profiles->setVisible(page.profiles.size() > 1);
    m_pages->setText(tr("%1 of %2").arg(page.pageIndex + 1).arg(page.pages.size()));
    for (QPushButton* button : {m_previous, m_pages, m_next})
        button->setVisible(page.pages.size() > 1);
    for (DeckView* view : std::as_const(m_views))
        view->showPage(page);
}

void DeckPage::showKeys(const QList<KeyView>& keys)
{
    for (const KeyView& key : keys)
        *std::ranges::find(m_page.keys, key.id, &KeyView::id) = key;
    for (DeckView* view : std::as_const(m_views))
        view->showKeys(keys);
}

void DeckPage::setHasAgent(bool hasAgent)
{
    m_nextStep->setVisible(!hasAgent);
}

} // namespace qd
