#include "host/http/OpenFiles.h"

namespace qd {

// Windows has no such limit on sockets.
void allowOpenFiles(int) {}

} // namespace qd
