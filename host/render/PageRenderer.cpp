#include "host/render/PageRenderer.h"

#include <QPainter>

namespace qd {

QImage renderPage(const Grid& grid, const QList<PlacedFace>& faces)
{
    constexpr int largestCell = 144;
    constexpr int longestSide = 1000;
    constexpr int margin = 8;
    constexpr QColor emptyCell(0x14, 0x17, 0x1c);

    const double scale =
        std::min({1.0, static_cast<double>(longestSide) / (grid.cols * (largestCell + grid.gapX)),
                  static_cast<double>(longestSide) / (grid.rows * (largestCell + grid.gapY))});
    const QSize gap = QSize(grid.gapX, grid.gapY) * scale;
    const QSize pitch = QSize(largestCell, largestCell) * scale + gap;
    const auto areaOf = [&](const QRect& cells) {
        return QRect(QPoint(margin + cells.x() * pitch.width(), margin + cells.y() * pitch.height()),
                     QSize(cells.width() * pitch.width(), cells.height() * pitch.height()) - gap);
    };

    QImage image(areaOf(grid.cells()).size() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
    image.fill(keyBackdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QRegion taken;
    for (const PlacedFace& placed : faces) {
        const QRect area = areaOf(placed.cells);
        painter.drawImage(area.topLeft(), renderKey(placed.face, area.size()));
        taken += placed.cells;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(emptyCell);
    for (int cell = 0; cell < grid.cols * grid.rows; ++cell) {
        const QPoint place(cell % grid.cols, cell / grid.cols);
        const QRect area = areaOf({place, QSize(1, 1)});
        if (!taken.contains(place))
            painter.drawRoundedRect(area, keyCornerRadius(area.size()), keyCornerRadius(area.size()));
    }
    return image;
}

} // namespace qd
