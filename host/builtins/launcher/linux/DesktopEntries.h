#pragma once

#include <QProcessEnvironment>

namespace qd {

/// The .desktop file with this id, or else with this name or last part of an id, in any case. Empty if none.
QString findDesktopEntry(const QString& name, const QProcessEnvironment& environment);

} // namespace qd
