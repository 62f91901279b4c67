#pragma once

#include "host/plugins/auth/Refusal.h"

namespace qd {

struct Explanation {
    Text cause;
    Text remedy;
};

Explanation explain(Cause cause);

} // namespace qd
