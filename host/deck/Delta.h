#pragma once

#include "host/deck/Deck.h"

#include <optional>

namespace qd {

/// The rows that turn `from` into `to`, one to a line.
QByteArray deltaBetween(const Deck& from, const Deck& to);
/// The revisions stay as they are.
Result<Deck> applyDelta(const Deck& from, const QByteArray& delta, std::optional<Document> only = {});

} // namespace qd
