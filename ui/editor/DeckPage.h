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

    DeckView& view() { return *m_view; }
    void showPage(const PageView& page);
    /// Until there is an agent, the page offers connecting one as the next step.
    void setHasAgent(bool hasAgent);

signals:
    void agentSetupRequested();
    void pageRequested(const QString& pageId);

private:
    QPushButton* turnButton(const QString& name, const QString& icon, QKeySequence shortcut, qsizetype step);
    QPushButton* menuButton(const QString& name, const QList<Destination>& destinations,
                            const qsizetype& current);

    PageView m_page; ///< Without its keys.
    QLabel* m_title;
    QPushButton* m_profiles;
    QPushButton* m_previous;
    QPushButton* m_pages;
    QPushButton* m_next;
    DeckView* m_view;
    QFrame* m_nextStep;
};

} // namespace qd
