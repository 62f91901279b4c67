#pragma once

#include <QString>

namespace qd::test {

// Each starts OBS, and prints two lines: for the deck on this seeded folder, and for a bare client.

/// From another client's muting of an input until its key has been painted, or the client has heard of it.
void timeObsChange(const QString& dataFolder);
/// From the last value of a drag, at 120 a second, until OBS has it.
void timeObsDrag(const QString& dataFolder);

} // namespace qd::test
