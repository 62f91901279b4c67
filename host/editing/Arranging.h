#pragma once

#include "host/deck/Deck.h"

namespace qd {

// What a person does with keys on the grid.

/// New places, by widget id.
using Placement = QHash<QString, QRect>;

/// Shifts these keys together. Any in their way go to the room that they leave, so two keys swap. Nothing if
/// they would leave the grid or there is no such room.
std::optional<Placement> planMove(const Grid& grid, const Page& page, const QStringList& ids, QPoint shift);
std::optional<Placement> planResize(const Grid& grid, const Page& page, const Widget& widget, QSize span);

Result<Deck> placeKeys(const Deck& deck, const Placement& placement);
/// Each keeps its position in its page's list.
Result<Deck> changeKeys(const Deck& deck, const QStringList& ids,
                        const std::function<void(Json& key)>& change);
/// Together with their top left corner at `cell` if they fit there, and else each as near as it can. A key
/// keeps its id if that is free.
Result<Deck> addKeys(const Deck& deck, const QString& pageId, const QList<Json>& keys, QPoint cell);
Deck removeKeys(const Deck& deck, const QStringList& ids);
/// The fewest columns and rows that hold all these pages' keys.
QSize spanOf(const QList<PagePtr>& pages);

} // namespace qd
