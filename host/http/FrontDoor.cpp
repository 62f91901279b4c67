#include "host/http/FrontDoor.h"

#include "host/http/OpenFiles.h"

namespace qd {

Result<> FrontDoor::open(const ListenOptions& options)
{
    // Four full listeners would take all of the usual 1,024, and leave none for the database.
    allowOpenFiles(8 * Listener::maxConnections);
    const QHostAddress publicAddress = options.lan ? QHostAddress::Any : QHostAddress::LocalHost;
    auto publicListener = listen(ListenerKind::Public, publicAddress, options.port, "--port");
    if (!publicListener)
        return fail(publicListener.error());
    const auto nextPort = static_cast<quint16>((*publicListener)->serverPort() + 1);
    auto privateListener = listen(ListenerKind::Private, QHostAddress::LocalHost, nextPort, "--port");
    if (!privateListener && options.port == 0)
        privateListener = listen(ListenerKind::Private, QHostAddress::LocalHost, 0, "--port");
    if (!privateListener) {
        return fail(Fault::Failed, Text::tr("%1 Quarterdeck uses that port and the one after it.")
                                       .arg(privateListener.error().message));
    }
    m_takesAnyPort = options.port == 0;
    m_ports = {(*publicListener)->serverPort(), (*privateListener)->serverPort()};
    m_router.attachTo(std::move(*privateListener));
    m_publicListener = std::move(*publicListener);
    return {};
}

Result<> FrontDoor::openSdkPort(quint16 port)
{
    if (port == 0 || port == m_ports.publicPort || port == m_ports.privatePort)
        return {};
    return listen(ListenerKind::Public, QHostAddress::LocalHost, port, "--sdk-port")
        .map([&](std::unique_ptr<Listener> listener) {
            m_sdkListener = std::move(listener);
            m_ports.sdkPort = port;
        });
}

Result<> FrontDoor::openDevicePort(const QSslConfiguration& tls)
{
    auto listener = listen(ListenerKind::Devices, QHostAddress::Any,
                           static_cast<quint16>(m_ports.publicPort + 2), "--port");
    if (!listener && m_takesAnyPort)
        listener = listen(ListenerKind::Devices, QHostAddress::Any, 0, "--port");
    if (!listener)
        return fail(listener.error());
    m_deviceListener = std::move(*listener);
    m_deviceListener->requireTls(tls);
    m_ports.devicePort = m_deviceListener->serverPort();
    return {};
}

void FrontDoor::closeDevicePort()
{
    m_deviceListener.reset();
    m_ports.devicePort = 0;
}

Result<std::unique_ptr<Listener>> FrontDoor::listen(ListenerKind kind, const QHostAddress& address,
                                                    quint16 port, const char* flag)
{
    auto listener = std::make_unique<Listener>(kind, m_router, m_clock);
    if (listener->listen(address, port))
        return listener;
    const Text cause = listener->serverError() == QAbstractSocket::AddressInUseError
                           ? Text::tr("another program is using it")
                           : Text(listener->errorString());
    return fail(Fault::Failed,
                Text::tr("Cannot listen on port %1: %2. Choose another with %3.").arg(port, cause, flag));
}

} // namespace qd
