#pragma once

namespace qd {

/// Lets the process have this many files and sockets open, as far as the system allows.
void allowOpenFiles(int count);

} // namespace qd
