#pragma once

#include <QProcessEnvironment>

namespace qd {

struct DesktopEntry {
    QString id; ///< Without ".desktop".
    QString path;
    QStringList names; ///< The untranslated one, and then those in other languages.
    bool isInMenu = true;
};

/// The installed applications, by id.
QList<DesktopEntry> desktopEntries(const QProcessEnvironment& environment);

/// The path of the one with this id, or else with this name or last part of an id, in any case. Empty if
/// none.
QString findDesktopEntry(const QString& name, const QProcessEnvironment& environment);

} // namespace qd
