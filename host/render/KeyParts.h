#pragma once

#include "host/render/KeyRenderer.h"

namespace qd {

// What the renderer makes a key of, for a device that puts its keys together itself. Safe on any thread.

/// With both colours decided, and a slider's value in its label.
Look lookAsDrawn(const KeyFace& face);
/// The icon alone, on nothing, and no larger than `pixels`.
QImage renderIcon(const KeyFace& face, QSize pixels);

} // namespace qd
