#pragma once

#include "host/deck/Deck.h"

namespace qd {

/// What differs between two decks. The pointers are into those decks.
struct Changes {
    struct Placed {
        const Widget* widget;
        const Page* page;
    };

    QList<const Page*> pages; ///< New or altered.
    QList<Placed> widgets;    ///< New, altered or moved to another page.
    QStringList removedWidgetIds;
};

/// Looks only into pages that the two decks do not share.
Changes changesBetween(const Deck& before, const Deck& after);

} // namespace qd
