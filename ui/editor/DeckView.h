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
    DeckView();

    void showPage(const PageView& view);
    void showKeys(const QList<KeyView>& keys);

signals:
    void keyDown(const QString& widgetId);
    void keyUp(const QString& widgetId);
    void slid(const QString& widgetId, double value);
    /// Also when the window is minimised or restored.
    void shownChanged(bool isShown);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent*) override { emit shownChanged(true); }
    void hideEvent(QHideEvent*) override { emit shownChanged(false); }

    KeyButton* addButton();
    QRect areaOf(const QRect& cells) const;

    Grid m_grid;
    QHash<QString, KeyButton*> m_buttons;
    QButtonGroup m_arrowKeyGroup;
};

} // namespace qd
