#include "host/devices/browser/Addresses.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QUdpSocket>

namespace qd {
namespace {

/// Connecting a datagram socket sends nothing, but has the system choose its route.
QHostAddress addressOfDefaultRoute()
{
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress("203.0.113.1"), 9);
    return socket.localAddress();
}

/// A tunnel, or a network of containers or virtual machines. Most claim to be Ethernet.
bool isVirtual(const QNetworkInterface& adapter)
{
    static const QRegularExpression names(
        R"(\A(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|cni|tun|tap|utun|wg|zt|bridge\d)|tailscale|vpn|wireguard|zerotier|virtualbox|vmware|wsl|default switch)",
        QRegularExpression::CaseInsensitiveOption);
    return adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
           adapter.type() == QNetworkInterface::Virtual || adapter.humanReadableName().contains(names);
}

} // namespace

QList<OwnAddress> ownAddresses()
{
    const QHostAddress routed = addressOfDefaultRoute();
    std::multimap<std::array<bool, 5>, OwnAddress> byDoubt;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.protocol() == QAbstractSocket::IPv4Protocol) {
                byDoubt.emplace(
                    std::array{address.isLoopback(), address.isLinkLocal(), isVirtual(adapter),
                               address != routed, adapter.type() != QNetworkInterface::Wifi},
                    OwnAddress{address.toString(), adapter.humanReadableName(), address.isLoopback()});
            }
        }
    }
    QList<OwnAddress> addresses;
    for (const auto& entry : byDoubt)
        addresses << entry.second;
    return addresses.isEmpty() ? QList{OwnAddress{"127.0.0.1", {}, true}} : addresses;
}

} // namespace qd
