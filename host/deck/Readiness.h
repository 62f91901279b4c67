#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Widget.h"

namespace qd {

class SecretStore;

/// Says why something could not run right now, or nothing if it could. It is still worth saving.
struct Readiness {
    Text obstacleTo(const DoAction& call, const Owner& owner) const;
    Text obstacleTo(const Flow& flow, const Owner& owner) const;
    Text obstacleTo(const Widget& widget) const;

    const Catalogue& catalogue;
    const SecretStore& secrets;
};

} // namespace qd
