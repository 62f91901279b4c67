#pragma once

#include <QString>

namespace qd::test {

// Each of these starts a PulseAudio of its own. Without a data folder it measures a bare libpulse client in
// Quarterdeck's place.

/// From another client's request to mute the output until a mute key has been painted, or the bare client
/// has heard of it.
void timeOutsideMute(const QString& dataFolder);
/// Drags a volume slider at 120 values a second. From the last value until the server has it.
void timeVolumeDrag(const QString& dataFolder);

} // namespace qd::test
