#pragma once

#include "host/base/Result.h"

namespace qd {

/// Where OBS's WebSocket server listens.
struct ObsAddress {
    static constexpr quint16 usualPort = 4455;

    /// Reads `HOST` or `HOST:PORT`, with an IPv6 address in brackets.
    static Result<ObsAddress> parse(const QString& text);

    QString toString() const;
    bool operator==(const ObsAddress&) const = default;

    QString host = "localhost";
    quint16 port = usualPort;
};

} // namespace qd
