#pragma once

#include "host/deck/Deck.h"

namespace qd {

/// What differs between two decks. The plain pointers are into the later one.
struct Changes {
    struct Placed {
        WidgetPtr widget;
        const Page* page;
        WidgetPtr earlier; ///< Null for a new id.
    };

    QList<const Profile*> profiles; ///< New, or with another name, grid or list of pages.
    QList<const Page*> pages;       ///< New or altered.
    QList<const Page*> regridded;   ///< Now on a grid of another size.
    QList<Placed> widgets;          ///< New, altered or moved to another page.
    QStringList removedProfileIds;
    QStringList removedPageIds;
    QList<WidgetPtr> removedWidgets;
    bool hasNewAutomations = false;
};

/// Looks only into pages that the two decks do not share.
Changes changesBetween(const Deck& before, const Deck& after);

} // namespace qd
