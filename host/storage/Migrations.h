#pragma once

#include <QList>
#include <QStringList>

namespace qd {

/// The statements that take the database from each version to the next. Its version is their count.
QList<QStringList> migrations();

} // namespace qd
