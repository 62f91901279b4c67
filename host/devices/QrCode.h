#pragma once

#include <QImage>

namespace qd {

/// One pixel a module, black on white, with the margin that readers need.
QImage qrCodeOf(const QString& text);

} // namespace qd
