#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Changes.h"

namespace qd {

/// Refuses a changed deck that breaks a rule. Only what changed is judged.
Result<> validate(const Deck& deck, const Changes& changes, const Catalogue& catalogue);
/// The part of that which concerns a widget's own steps and source.
Result<> validateSteps(const Widget& widget, const Catalogue& catalogue);

/// `problem`, led by where in its widget or in the automations the block is.
Error locate(const Error& problem, const Block& block, const Widget& widget);
Error locate(const Error& problem, const Block& block, const Automations& automations);

} // namespace qd
