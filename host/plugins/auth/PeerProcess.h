#pragma once

#include "host/approvals/Question.h"
#include "host/http/Request.h"

namespace qd {

/// Asks the operating system who owns the far end of an open loopback connection. Nothing, where it
/// cannot say. Slow, since it may look through every process: `likelyProcessId` is tried first.
std::optional<VerifiedProcess> findPeerProcess(const Peer& peer, std::optional<qint64> likelyProcessId);

/// Where a plugin's claims about itself differ from what was verified.
QList<Text> findDiscrepancies(const PairingQuestion& question);

} // namespace qd
