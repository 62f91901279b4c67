#pragma once

#include "host/deck/Deck.h"

namespace qd {

// Each edit is a pure function from deck to deck. The write path validates, guards and saves the result.

struct Upserted {
    Deck deck;
    WidgetPtr widget;
};

/// Adds the widget, or replaces the one with its id. Whatever it leaves out of id, page, place and size
/// comes from the widget it replaces, or else is the next id, the first page, the first free cell, 1 by 1.
Result<Upserted> upsertWidget(const Deck& deck, const Json& given, const QString& pageId);

Result<Deck> removeWidget(const Deck& deck, const QString& widgetId);

} // namespace qd
