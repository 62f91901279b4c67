#pragma once

#include "host/runtime/Keys.h"

namespace qd {

/// What a widget shows at one moment.
struct Appearance {
    QString lookId; ///< Blank for its plain look.
    Look look;
    std::optional<double> value; ///< A slider's, if it has one yet.
};

/// `forcedLookId` overrides whatever would pick the look.
Appearance appearanceOf(const Widget& widget, const KeyMemory& memory, const Scope& variables,
                        const QString& forcedLookId = {});

/// Every variable that its appearance can depend on.
QStringList namesShownBy(const Widget& widget);

} // namespace qd
