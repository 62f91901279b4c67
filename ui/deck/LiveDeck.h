#pragma once

#include "ui/deck/DeckView.h"
#include "ui/workspace/Workspace.h"

namespace qd {

/// Joins grids to the host: they show its page, press its keys, and briefly say who else has changed one.
class LiveDeck : public QObject {
    Q_OBJECT

public:
    static constexpr Duration markedFor = 4s;

    explicit LiveDeck(Workspace& workspace);

    DeckView* newView(int largestCell);

signals:
    /// Blank once it is no longer news.
    void changerChanged(const QString& name);
    void marksChanged(const QHash<QString, QString>& marks);

private:
    void mark(const DeckNews& news);
    void setShown(const DeckView* view, bool isShown);

    Workspace& m_workspace;
    QSet<const DeckView*> m_shownViews;
    QHash<QString, QString> m_marks;
    Timer m_unmark;
};

} // namespace qd
