#pragma once

#include <QList>
#include <QString>

namespace qd {

struct OwnAddress {
    QString address;
    QString adapter;
    bool isLoopback = false;
};

/// This computer's IPv4 addresses, beginning with the one that a phone in the same room most likely reaches.
QList<OwnAddress> ownAddresses();

} // namespace qd
