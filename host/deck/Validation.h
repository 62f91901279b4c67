#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Changes.h"

namespace qd {

/// Refuses a changed deck that breaks a rule. Only what changed is judged.
Result<> validate(const Deck& deck, const Changes& changes, const Catalogue& catalogue);

/// Why the widget could not run right now; empty if it could. Such a widget is still worth saving.
Text whyUnavailable(const Widget& widget, const Catalogue& catalogue);

/// Calls `check` on each step until one fails, and says in the error where that step is.
Result<> checkEachStep(const Widget& widget,
                       const std::function<Result<>(const Flow&, const ActionStep&)>& check);

} // namespace qd
