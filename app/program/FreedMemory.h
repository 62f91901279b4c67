#pragma once

namespace qd {

class Host;

/// Has glibc hand back what edits and runs have freed, which it would otherwise keep for good. Other systems'
/// allocators see to that themselves. Call it on the host's thread.
void giveBackFreedMemory(Host& host);

} // namespace qd
