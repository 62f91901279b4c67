#include "ui/deck/LiveDeck.h"

namespace qd {

LiveDeck::LiveDeck(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::deckChanged, this, &LiveDeck::mark);
}

DeckView* LiveDeck::newView(int largestCell)
{
    auto* view = new DeckView(largestCell);
    if (!m_workspace.view().pages.isEmpty())
        view->showPage(m_workspace.view());
    connect(&m_workspace, &Workspace::viewChanged, view, &DeckView::showPage);
    connect(&m_workspace, &Workspace::keysChanged, view, &DeckView::showKeys);
    connect(this, &LiveDeck::marksChanged, view, &DeckView::showMarks);
    connect(view, &DeckView::keyDown, this, [this](const QString& id) {
        m_workspace.tell([id](Workbench& host) { host.surface().down(id); });
    });
    connect(view, &DeckView::keyUp, this, [this](const QString& id) {
        m_workspace.tell([id](Workbench& host) { host.surface().up(id); });
    });
    connect(view, &DeckView::slid, this, [this](const QString& id, double value) {
        m_workspace.tell([id, value](Workbench& host) { host.surface().slide(id, value); });
    });
    connect(view, &DeckView::shownChanged, this, [this, view](bool isShown) { setShown(view, isShown); });
    return view;
}

void LiveDeck::setShown(const DeckView* view, bool isShown)
{
    m_shownViews.remove(view);
    if (isShown)
        m_shownViews.insert(view);
    m_workspace.tell(
        [isAnyShown = !m_shownViews.isEmpty()](Workbench& host) { host.surface().setShown(isAnyShown); });
}

void LiveDeck::mark(const DeckNews& news)
{
    if (news.lastChanger.isEmpty())
        return;
    for (const WidgetPtr& widget : m_workspace.page().widgets) {
        if (const QString changer = news.changersOfKeys.value(widget->id); !changer.isEmpty())
            m_marks[widget->id] = changer;
    }
    emit marksChanged(m_marks);
    emit changerChanged(news.lastChanger);
    m_unmark = m_workspace.clock().after(markedFor, [this] {
        m_marks.clear();
        emit marksChanged({});
        emit changerChanged({});
    });
}

} // namespace qd
