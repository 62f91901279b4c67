#pragma once

#include "host/http/Listener.h"
#include "host/http/Router.h"

namespace qd {

struct ListenOptions {
    quint16 port = 23539;   ///< The public port; the private one is the next. 0 picks free ones.
    quint16 sdkPort = 8193; ///< Where unconfigured plugins look. 0 turns it off.
    bool lan = false;       ///< Lets devices in for this run, and opens the public port to the network.
};

struct Ports {
    quint16 publicPort = 0;
    quint16 privatePort = 0;
    quint16 sdkPort = 0; ///< 0 while that listener is off, as is the next.
    quint16 devicePort = 0;
};

/// The listeners, and the router behind them.
class FrontDoor {
public:
    explicit FrontDoor(Clock& clock) : m_clock(clock) {}

    Router& router() { return m_router; }
    const Ports& ports() const { return m_ports; }

    /// Opens the public and private ports.
    Result<> open(const ListenOptions& options);
    /// Separate, because the program runs on without it.
    Result<> openSdkPort(quint16 port);
    /// On every address of this computer, two after the public port.
    Result<> openDevicePort(const QSslConfiguration& tls);
    /// Its sockets that have been upgraded stay open.
    void closeDevicePort();

private:
    Result<std::unique_ptr<Listener>> listen(ListenerKind kind, const QHostAddress& address, quint16 port,
                                             const char* flag);

    Clock& m_clock;
    Router m_router;
    std::unique_ptr<Listener> m_publicListener; ///< The router owns the private one.
    std::unique_ptr<Listener> m_sdkListener;
    std::unique_ptr<Listener> m_deviceListener;
    bool m_takesAnyPort = false;
    Ports m_ports;
};

} // namespace qd
