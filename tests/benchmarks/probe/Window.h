#pragma once

#include <QString>

namespace qd::test {

// These run the real host and window in this process, on a seeded folder, to see when a picture is finished.

/// From a request that sets a variable until the key that shows it has been painted.
void timePicture(const QString& dataFolder);
/// Writes to the variables that the first page shows, as fast as the host takes them.
void countUpdates(const QString& dataFolder);
/// From a request that presses a key until its hotkey has reached a window.
void timeKeystroke(const QString& dataFolder);

} // namespace qd::test
