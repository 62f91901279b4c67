#pragma once

#include "host/deck/Deck.h"
#include "host/render/KeyRenderer.h"

namespace qd {

struct KeyView {
    QString id;
    QRect cells;
    KeyFace face;
    Text obstacle; ///< Why the key cannot work right now.

    bool operator==(const KeyView&) const = default;
};

/// What one viewer sees of the deck at one moment.
struct PageView {
    QString pageName;
    Grid grid;
    QList<KeyView> keys;

    bool operator==(const PageView&) const = default;
};

} // namespace qd
