#pragma once

#include "ui/forms/SearchList.h"
#include "ui/workspace/Workspace.h"

class QComboBox;

namespace qd {

/// Every action, to search and to drag onto the grid. The drag is our own, since Qt's runs an event loop of
/// its own.
class ActionLibrary : public SearchList {
    Q_OBJECT

public:
    explicit ActionLibrary(Workspace& workspace);

signals:
    /// Nothing once the drag is over.
    void draggedTo(std::optional<QPoint> globalPosition);
    void dropped(const QString& kindKey, QPoint globalPosition);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool followMouse(const QMouseEvent& event);
    void endDrag();
    void showGroups();
    void showActions();

    Workspace& m_workspace;
    QComboBox* m_group;
    QPersistentModelIndex m_held;
    QPoint m_pressedAt;
    QPointer<IconLabel> m_ghost;
};

} // namespace qd
