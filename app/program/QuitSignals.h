#pragma once

namespace qd {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the program shuts down in order.
void quitOnSignals();

} // namespace qd
