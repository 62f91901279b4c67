#pragma once

#include "ui/editor/DeckView.h"

class QFrame;
class QLabel;
class QPushButton;

namespace qd {

class DeckPage : public QWidget {
    Q_OBJECT

public:
    DeckPage();
    ~DeckPage() override;
    Q_DISABLE_COPY_MOVE(DeckPage)

    void showPage(const PageView& page);
    void showKeys(const QList<KeyView>& keys);
    /// Until there is an agent, the page offers connecting one as the next step.
    void setHasAgent(bool hasAgent);

signals:
    void agentSetupRequested();
    void pageRequested(const QString& pageId);
    // From its own grid and from the floating deck alike.
    void keyDown(const QString& widgetId);
    void keyUp(const QString& widgetId);
    void slid(const QString& widgetId, double value);
    void shownChanged(bool isEitherShown);

private:
    DeckView* addView();
    void showFloatingDeck();
    QPushButton* turnButton(const QString& name, const QString& icon, QKeySequence shortcut, qsizetype step);
    QPushButton* menuButton(const QString& name, const QList<Destination>& destinations,
                            const qsizetype& current);

    PageView m_page;
    QList<DeckView*> m_views;
    QSet<const DeckView*> m_shownViews;
    std::unique_ptr<QWidget> m_floating;
    QLabel* m_title;
    QPushButton* m_profiles;
    QPushButton* m_previous;
    QPushButton* m_pages;
    QPushButton* m_next;

    QFrame* m_nextStep;
};

} // namespace qd
