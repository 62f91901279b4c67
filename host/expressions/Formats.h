#pragma once

#include "host/expressions/Value.h"

namespace qd {

// Each is unset for what it cannot write.

/// Seconds as `m:ss` or `h:mm:ss`.
MaybeValue durationText(double seconds);
MaybeValue bytesText(double bytes);
/// Seconds since 1970 in the local zone, or RFC 3339 text in its own, by a `strftime` format.
MaybeValue timeText(const Value& moment, const QString& format);

/// A blank code is US dollars.
QString currencyText(double amount, const QString& code, int decimals);
/// Counts what a reader sees as characters, and the ellipsis as one of them.
QString shortenedTo(const QString& text, qsizetype characters);

} // namespace qd
