#pragma once

#include "host/base/Json.h"

namespace qd::test {

// These run the real host and window in this process, on a seeded folder, to see when a picture is finished.

/// From a request that sets a variable until the key that shows it has been painted.
void timePicture(const QString& dataFolder);
/// Puts this key on the first page. From `change`, which lights it and puts it out by turns, until it has
/// been painted so.
void timeKeyLighting(const QString& dataFolder, const Json& key, const std::function<void(int)>& change);
/// Puts this slider on the first page, and gives `use` a function that moves it as a finger would.
void withSlider(const QString& dataFolder, const Json& slider,
                const std::function<void(const std::function<void(double)>&)>& use);
// These three have the editor open.
/// From a key press in the list of pages until the next page's keys have been painted.
void timePageTurn(const QString& dataFolder);
/// From an agent's `patch_deck` until the key has been painted with its new label.
void timeAgentsEdit(const QString& dataFolder);
/// From a click on a key until its inspector has been painted.
void timeSelection(const QString& dataFolder);

/// Writes to the variables that the first page shows, as fast as the host takes them.
void countUpdates(const QString& dataFolder);
/// From a request that presses a key until its hotkey has reached a window.
void timeKeystroke(const QString& dataFolder);

} // namespace qd::test
