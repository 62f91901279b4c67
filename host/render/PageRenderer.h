#pragma once

#include "host/deck/Deck.h"
#include "host/render/KeyRenderer.h"

namespace qd {

struct PlacedFace {
    QRect cells;
    KeyFace face;
};

/// What keys lie on. A see-through key's ink is chosen to be read against it.
constexpr QColor keyBackdrop(0x1b, 0x1e, 0x25);

/// The keys on their grid, about 1,000 pixels across at most. Safe on any thread.
QImage renderPage(const Grid& grid, const QList<PlacedFace>& faces);

} // namespace qd
