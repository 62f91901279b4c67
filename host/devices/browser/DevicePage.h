#pragma once

#include "host/http/Router.h"

namespace qd {

/// Serves the page that a phone or a tablet opens, which is embedded from resources/device, and its texts.
void addDevicePage(Router& router);

} // namespace qd
