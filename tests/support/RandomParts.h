#pragma once

#include "tests/support/DeckParts.h"

#include <QRandomGenerator>

namespace qd::test {

/// Valid parts of a deck, at random. They draw on few names and values, so that they often meet.
class RandomParts {
public:
    explicit RandomParts(quint32 seed) : m_random(seed) {}

    int below(qsizetype end) { return m_random.bounded(static_cast<int>(end)); }
    Json oneOf(const QList<Json>& choices) { return choices[below(choices.size())]; }

    Json block(int depth = 2);
    QList<Json> blocks(int depth = 2);
    /// Without an id or a place.
    Json widget();
    Json automationTrigger();

private:
    Json operand();
    Json condition(int depth);
    Json states();

    QRandomGenerator m_random;
};

} // namespace qd::test
