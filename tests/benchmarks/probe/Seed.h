#pragma once

#include <QString>

namespace qd::test {

/// Stores a deck of `keys` varied keys, 32 to a page. Each runs `set-scene` of `org.example.studio`.
void seedDeck(const QString& dataFolder, int keys);

} // namespace qd::test
