#pragma once

#include "host/http/Request.h"

namespace qd {

/// The socket's far end is on this computer, and it addressed us as such (against DNS rebinding).
bool isLocalCaller(const Request& request);

/// Carries the marks that browsers put on a request made by a web page.
bool isBrowserShaped(const Request& request);

} // namespace qd
