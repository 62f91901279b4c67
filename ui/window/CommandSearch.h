#pragma once

#include <QAction>

namespace qd {

/// Lets the person run any of these that is enabled by typing its name.
void openCommandSearch(QWidget& window, const QList<QAction*>& actions);

} // namespace qd
