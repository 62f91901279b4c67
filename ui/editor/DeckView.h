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

signals:
    /// On the way down, like a real key.
    void keyPressed(const QString& widgetId);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    KeyButton* addButton();
    QRect areaOf(const QRect& cells) const;

    Grid m_grid;
    QHash<QString, KeyButton*> m_buttons;
    QButtonGroup m_arrowKeyGroup;
};

} // namespace qd
