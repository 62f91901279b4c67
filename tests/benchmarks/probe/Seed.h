#pragma once

#include <QString>

namespace qd::test {

/// Stores a deck of `keys` varied keys, 32 to a page. Each runs `set-scene` of `org.example.studio`.
/// With a `seed`, their labels, icons, colours, states and further flows are drawn at random instead.
void seedDeck(const QString& dataFolder, int keys, quint32 seed = 0);

/// On every page, each of these is shown by one key.
constexpr int shownVariableCount = 8;
inline QString shownVariable(int index)
{
    return QString("vars.gauge%1").arg(index % shownVariableCount);
}

} // namespace qd::test
