#pragma once

#include "ui/editor/DeckView.h"

class QFrame;
class QLabel;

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

private:
    QLabel* m_title;
    DeckView* m_view;
    QFrame* m_nextStep;
};

} // namespace qd
