#pragma once

#include "host/deck/Deck.h"
#include "host/render/KeyRenderer.h"

namespace qd {

struct PlacedFace {
    QRect cells;
    KeyFace face;
};

/// The keys on their grid, about 1,000 pixels across at most. Safe on any thread.
QImage renderPage(const Grid& grid, const QList<PlacedFace>& faces);

} // namespace qd
