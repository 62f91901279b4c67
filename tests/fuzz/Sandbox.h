#pragma once

#include "host/runtime/Engine.h"
#include "host/secrets/SecretStore.h"
#include "tests/support/FakeClock.h"

namespace qd::fuzz {

/// A path in a temporary folder.
QString scratchPath(const QString& name);
/// libFuzzer's timeout ends a wait for what never comes.
void runUntil(const std::function<bool()>& holds);

/// An editor and an engine on the starting deck, which cannot act: of the built-in providers it has only what
/// they declare. Running an action is a finding. Whatever is asked is allowed.
struct Sandbox {
    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// There is one for all inputs, since opening it is slow.
    static Database& database();

    test::FakeClock clock;
    Approvals approvals;
    DesktopSession desktop;
    SecretStore secrets;
    Catalogue catalogue;
    DeckEditor editor;
    Engine engine;
};

} // namespace qd::fuzz
