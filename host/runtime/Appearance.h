#pragma once

#include "host/runtime/Keys.h"

namespace qd {

/// What a widget shows at one moment.
struct Appearance {
    QString lookId; ///< Blank for its plain look.
    Look look;
    std::optional<double> value; ///< A slider's, if it has one yet.
};

/// Whether it leaves its look to the provider of its action, should that have a say.
bool takesReportedLook(const Widget& widget);

/// `forcedLookId` overrides whatever would pick the look.
Appearance appearanceOf(const Widget& widget, const KeyMemory& memory, const Scope& scope,
                        const QString& forcedLookId = {});

/// Every variable that its appearance can depend on.
QStringList namesShownBy(const Widget& widget);
/// Those, and the ones that say whether its actions can work.
QStringList namesFollowedBy(const Widget& widget, const Catalogue& catalogue);
/// Why a key that follows these cannot be believed; empty if it can.
Text whyStale(const QStringList& names, const Catalogue& catalogue);

} // namespace qd
