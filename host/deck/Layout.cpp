#include "host/deck/Layout.h"

namespace qd {
namespace {

const Widget* occupantOf(const QRect& cells, const Page& page, const Widget& ignored)
{
    for (const WidgetPtr& other : page.widgets) {
        if (other->cells.intersects(cells) && other->id != ignored.id)
            return other.get();
    }
    return nullptr;
}

} // namespace

std::optional<QPoint> firstFreeCell(const Grid& grid, const Page& page, const Widget& widget,
                                    std::optional<int> col, std::optional<int> row)
{
    for (int y = 0; y < grid.rows; ++y) {
        for (int x = 0; x < grid.cols; ++x) {
            const QRect cells(QPoint(x, y), widget.cells.size());
            if (col.value_or(x) == x && row.value_or(y) == y && grid.cells().contains(cells) &&
                !occupantOf(cells, page, widget))
                return cells.topLeft();
        }
    }
    return std::nullopt;
}

Result<> checkPlacement(const Grid& grid, const Page& page, const Widget& widget)
{
    Text problem;
    if (!grid.cells().contains(widget.cells)) {
        problem = Text::tr("The widget %1 would lie outside the grid of %2 columns and %3 rows.")
                      .arg(widget.quotedName(), grid.cols, grid.rows);
    } else if (const Widget* other = occupantOf(widget.cells, page, widget)) {
        problem = Text::tr("The widget %1 would overlap another widget, %2.")
                      .arg(widget.quotedName(), inQuotes(other->id));
    } else {
        return {};
    }
    const auto free = firstFreeCell(grid, page, widget);
    const Text remedy =
        free ? Text::tr("It fits at col %1, row %2.").arg(free->x(), free->y()) : noFreeSpace(page, widget);
    return fail(Fault::Conflict, Text("%1 %2").arg(problem, remedy));
}

Text noFreeSpace(const Page& page, const Widget& widget)
{
    return Text::tr("The page %1 has no free space for a widget of %2 by %3 cells.")
        .arg(inQuotes(page.id), widget.cells.width(), widget.cells.height());
}

} // namespace qd
