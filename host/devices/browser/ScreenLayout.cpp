#include "host/devices/browser/ScreenLayout.h"

namespace qd {
namespace {

/// The side of a key beside which the grid's gaps are measured.
constexpr double usualKeySide = 112;
/// Keys give up being square, this far, to fill the screen.
constexpr double mostStretch = 1.5;
/// Turning moves every key, so it must make them this much larger.
constexpr double leastGainOfTurning = 1.2;

/// How far keys of the usual size can be scaled each way, with a gap all round.
QSizeF roomFor(QSize cells, QSize gap, QSize screen)
{
    return {screen.width() / (cells.width() * (usualKeySide + gap.width()) + gap.width()),
            screen.height() / (cells.height() * (usualKeySide + gap.height()) + gap.height())};
}

double lesserOf(QSizeF room)
{
    return std::min(room.width(), room.height());
}

} // namespace

ScreenLayout::ScreenLayout(const Grid& grid, QSize screen)
{
    QSize cells(grid.cols, grid.rows);
    QSize gap(grid.gapX, grid.gapY);
    m_isTurned = lesserOf(roomFor(cells.transposed(), gap.transposed(), screen)) >
                 lesserOf(roomFor(cells, gap, screen)) * leastGainOfTurning;
    if (m_isTurned) {
        cells.transpose();
        gap.transpose();
    }
    const double scale = lesserOf(roomFor(cells, gap, screen));
    m_gap = gap * scale;
    const int longestKey = static_cast<int>(usualKeySide * scale * mostStretch);
    m_pitch = QSize((screen.width() - m_gap.width()) / cells.width(),
                    (screen.height() - m_gap.height()) / cells.height())
                  .boundedTo(QSize(longestKey, longestKey) + m_gap)
                  .expandedTo(QSize(1, 1) + m_gap);
    m_corner = QPoint(screen.width() + m_gap.width() - cells.width() * m_pitch.width(),
                      screen.height() + m_gap.height() - cells.height() * m_pitch.height()) /
               2;
}

QRect ScreenLayout::areaOf(const QRect& cells) const
{
    const QRect placed = m_isTurned ? QRect(cells.topLeft().transposed(), cells.size().transposed()) : cells;
    return {m_corner + QPoint(placed.x() * m_pitch.width(), placed.y() * m_pitch.height()),
            QSize(placed.width() * m_pitch.width(), placed.height() * m_pitch.height()) - m_gap};
}

} // namespace qd
