#pragma once

#include "ui/deck/DeckView.h"
#include "ui/editor/Selection.h"

namespace qd {

/// Lies over the live grid while the deck is being edited, and turns the mouse and the keyboard into
/// selecting, moving and resizing. A drag is saved only when it ends, and Escape abandons it.
class GridEditor : public QWidget {
    Q_OBJECT

public:
    GridEditor(Workspace& workspace, Selection& selection, DeckView& view);

    /// The cell at this point of the screen, if there is one.
    std::optional<QPoint> cellUnder(QPoint globalPosition) const;
    void showDropTarget(std::optional<QPoint> cell);

signals:
    /// By Enter or a double click, on a key or on an empty cell.
    void activated();

private:
    enum class Drag { None, Move, Resize, Band };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Null unless just one is selected.
    WidgetPtr loneKey() const;
    QRect handleOf(const Widget& key) const;
    void dragTo(QPoint point);
    void endDrag();
    void step(QPoint direction, bool extends);
    void nudge(QPoint direction, bool resizes);
    void describeCursor();

    Workspace& m_workspace;
    Selection& m_selection;
    DeckView& m_view;

    Drag m_drag = Drag::None;
    bool m_hasMoved = false;
    QPoint m_pressedAt;
    QPoint m_pointer;
    std::optional<Placement> m_plan;
    std::optional<QPoint> m_dropTarget;
};

} // namespace qd
