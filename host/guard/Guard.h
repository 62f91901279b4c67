#pragma once

#include "host/deck/Changes.h"
#include "host/deck/Readiness.h"

namespace qd {

/// Judges an agent's change. Fails for what an agent may never do; otherwise returns what a person must
/// approve, the gravest first.
///
/// A fixed launch on a press is known by its action and arguments, so moving, restyling or copying its key
/// adds none. Whatever can act unattended is also known by its trigger and by all that comes before it.
Result<QList<Grant>> guardAgentChange(const Deck& before, const Deck& after, const Changes& changes,
                                      const Readiness& readiness);

/// For what the person brings in from a file or the clipboard. It is judged as an agent's change is, except
/// that nothing is too much or too changeable to be asked about.
Result<QList<Grant>> guardImport(const Deck& before, const Deck& after, const Changes& changes,
                                 const Readiness& readiness);

/// For the person's own undo, redo or restoring. Nothing guards a step's variables while it is off the deck,
/// so they must look again at one that comes back and passes them on to a launch, keystrokes or a secret's
/// destination.
QList<Grant> guardRestoration(const Deck& before, const Deck& after, const Changes& changes,
                              const Readiness& readiness);

} // namespace qd
