#include "host/plugins/devices/PageFit.h"

namespace qd {

QList<KeyView> inReadingOrder(QList<KeyView> keys)
{
    std::ranges::sort(keys, {}, [](const KeyView& key) { return std::pair(key.cells.y(), key.cells.x()); });
    return keys;
}

Screenful fitPage(const PageView& page, const Layout& layout, qsizetype index)
{
    const QSize own = page.grid.cells().size();
    const QSize grid =
        layout.largest.isEmpty() ? own : own.boundedTo(layout.largest).expandedTo(layout.smallest);
    QList<KeyView> keys = inReadingOrder(page.keys);
    if (std::ranges::all_of(keys, [&](const KeyView& key) { return QRect({}, grid).contains(key.cells); }))
        return {grid, keys};

    const int cellCount = grid.width() * grid.height();
    const auto cellAt = [&](int place) { return QRect(place % grid.width(), place / grid.width(), 1, 1); };
    const bool hasMore = keys.size() > cellCount && cellCount > 1;
    const int room = hasMore ? cellCount - 1 : cellCount;
    const qsizetype count = hasMore ? (keys.size() + room - 1) / room : 1;
    keys = keys.mid(index % count * room, room);
    for (int place = 0; KeyView & key : keys)
        key.cells = cellAt(place++);
    if (hasMore) {
        const QString label = Text::tr("More %1/%2").arg(index % count + 1, count).translated();
        keys.append({Screenful::moreId, cellAt(room), {{label, "dots-horizontal"}}});
    }
    return {grid, keys};
}

QList<Target> targetsIn(const Screenful& screenful, bool splitsSliders)
{
    QList<Target> targets;
    for (const KeyView& key : screenful.keys) {
        const QRect& cells = key.cells;
        const bool isVertical = key.face.slider && key.face.slider->range.isVertical;
        const int length = isVertical ? cells.height() : cells.width();
        if (!splitsSliders || !key.face.slider || length == 1) {
            targets.append({key.id, cells, &key});
            continue;
        }
        // Counted from the slider's low end.
        const auto stretch = [&](int from, int count) {
            return isVertical ? QRect(cells.x(), cells.y() + length - from - count, cells.width(), count)
                              : QRect(cells.x() + from, cells.y(), count, cells.height());
        };
        targets.append({key.id + "::lower", stretch(0, 1), &key, -1});
        if (length > 2)
            targets.append({key.id, stretch(1, length - 2), &key});
        targets.append({key.id + "::raise", stretch(length - 1, 1), &key, 1});
    }
    return targets;
}

} // namespace qd
