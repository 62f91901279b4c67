#pragma once

#include <QColor>
#include <QString>

namespace qd {

struct Look {
    QString label;
    QString icon;
    QColor background; ///< Both colours are invalid when left to the renderer.
    QColor foreground;

    bool operator==(const Look&) const = default;
};

} // namespace qd
