#pragma once

#include <QString>

namespace qd::protocol {

/// Two or more lowercase, dash-separated names joined by dots, such as `org.harbour.tide-clock`.
bool isPluginId(const QString& id);

/// One such name.
bool isLocalId(const QString& id);

/// A self-reported name, without control characters and cut to length.
QString tidyName(QString name, qsizetype maxLength);

} // namespace qd::protocol
