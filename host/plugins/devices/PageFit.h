#pragma once

#include "host/plugins/devices/Layouts.h"
#include "host/surfaces/PageView.h"

namespace qd {

/// As much of a page as a device's grid shows at a time.
struct Screenful {
    /// Of the key that leads to the next one.
    static inline const QString moreId = "::more";

    QSize grid;
    QList<KeyView> keys; ///< Each in the device's cells.
};

/// The keys stay where they are if all of them are within the grid. If not, they get one cell each, in
/// reading order, over as many screenfuls as that takes. `index` counts round those.
Screenful fitPage(const PageView& page, const Layout& layout, qsizetype index);

QList<KeyView> inReadingOrder(QList<KeyView> keys);

/// Cells that a device takes for one key.
struct Target {
    QString id;
    QRect cells;
    const KeyView* key;
    int nudge = 0; ///< 1 or -1 for the end of a slider, which moves it that way.
};

/// One for each key. But with `splitsSliders`, a slider of several cells has one for each end, and any
/// between them.
QList<Target> targetsIn(const Screenful& screenful, bool splitsSliders);

} // namespace qd
