#pragma once

#include "host/surfaces/PageView.h"

#include <QButtonGroup>
#include <QWidget>

namespace qd {

class KeyButton;

/// The live grid: square cells, as large as the room allows.
class DeckView : public QWidget {
    Q_OBJECT

public:
    explicit DeckView(int largestCell);

    void showPage(const PageView& view);
    void showKeys(const QList<KeyView>& keys);
    /// Puts a name on these keys, by their ids, and takes it off all others.
    void showMarks(const QHash<QString, QString>& marks);
    /// Otherwise the keys are only pictures.
    void setPressable(bool isPressable);

    const Grid& grid() const { return m_grid; }
    QRect areaOf(const QRect& cells) const;
    /// The nearest, which may lie outside the grid.
    QPoint cellAt(QPoint point) const;

signals:
    void keyDown(const QString& widgetId);
    void keyUp(const QString& widgetId);
    void slid(const QString& widgetId, double value);
    void emptyCellClicked(QPoint cell);
    /// Also when the window is minimised or restored.
    void shownChanged(bool isShown);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent*) override { emit shownChanged(true); }
    void hideEvent(QHideEvent*) override { emit shownChanged(false); }

    KeyButton* addButton();
    void applyPressable(KeyButton& button) const;

    int m_largestCell;
    bool m_isPressable = true;
    Grid m_grid{1, 1};
    QHash<QString, KeyButton*> m_buttons;
    QHash<QString, QString> m_marks;
    QButtonGroup m_arrowKeyGroup;
};

} // namespace qd
