#pragma once

#include "host/deck/Deck.h"

namespace qd {

/// Where a grid's cells lie on a screen, in its pixels. A wide grid is turned on a tall screen, and the
/// reverse.
class ScreenLayout {
public:
    ScreenLayout(const Grid& grid, QSize screen);

    bool isTurned() const { return m_isTurned; }
    QRect areaOf(const QRect& cells) const;

private:
    bool m_isTurned = false;
    QSize m_gap;
    QSize m_pitch;
    QPoint m_corner;
};

} // namespace qd
