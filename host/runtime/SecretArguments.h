#pragma once

#include "host/deck/Deck.h"
#include "host/deck/Readiness.h"
#include "host/secrets/SecretStore.h"

namespace qd {

/// An action's bound arguments, with its secrets among them.
struct Revealed {
    Json arguments;
    QStringList secrets;
};

/// A plugin's answer goes into the run log, which agents read, and it may quote what it was sent.
Result<QString> scrubbed(const Result<QString>& answer, const QStringList& secrets);

/// Adds the stored secrets of a call to its arguments. `done` may run before this returns.
void revealSecrets(SecretStore& store, const Owner& owner, const DoAction& call, const ActionSpec& action,
                   Json arguments, const Callback<Revealed>& done);

struct SecretListing {
    enum class State { Missing, Set, Detached };

    SecretSlot slot;
    State state = State::Missing;
};

/// Every secret argument of the deck's calls, as far as their plugins have described them, and every stored
/// secret.
QList<SecretListing> listSecrets(const Deck& deck, const Readiness& readiness);

} // namespace qd
