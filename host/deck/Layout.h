#pragma once

#include "host/deck/Deck.h"

#include <optional>

namespace qd {

/// The first place, row by row, where `widget` would fit, leaving itself out of account. A column or a
/// row that is given stays fixed.
std::optional<QPoint> firstFreeCell(const Grid& grid, const Page& page, const Widget& widget,
                                    std::optional<int> col = {}, std::optional<int> row = {});

/// Whether the widget lies inside the grid and clear of the page's other widgets.
Result<> checkPlacement(const Grid& grid, const Page& page, const Widget& widget);

Text noFreeSpace(const Page& page, const Widget& widget);

} // namespace qd
