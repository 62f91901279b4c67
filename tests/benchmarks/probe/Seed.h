#pragma once

#include <QString>

namespace qd::test {

/// Stores a deck of `keys` varied keys, 32 to a page. Each runs `set-scene` of `org.example.studio`.
void seedDeck(const QString& dataFolder, int keys);

/// On every page, each of these is shown by one key.
constexpr int shownVariableCount = 8;
inline QString shownVariable(int index)
{
    return QString("vars.gauge%1").arg(index % shownVariableCount);
}

} // namespace qd::test
