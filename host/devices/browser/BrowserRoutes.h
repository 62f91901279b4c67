#pragma once

#include "host/devices/browser/Admission.h"
#include "host/devices/browser/Lines.h"

class QWebSocketServer;

namespace qd {

/// All that the devices' listener serves: the page, pairing, and a line for each device. A device's token
/// opens nothing else.
class BrowserRoutes : public QObject {
public:
    BrowserRoutes(Router& router, Admission& admission, const BrowserSession::Services& services);
    ~BrowserRoutes() override;
    Q_DISABLE_COPY_MOVE(BrowserRoutes)

private:
    std::optional<Response> admit(Request& request) const;
    void pair(const Request& request, const Reply& reply);
    void upgrade(const Request& request, const Reply& reply);
    void adopt(QWebSocket& socket);
    void openRequestLine(const Request& request, const Reply& reply);
    void useRequestLine(const Request& request, const Reply& reply);
    void hangUp(const QString& deviceId, Line::Ending ending);
    template <typename Kind, typename... More>
    Kind& open(const QString& deviceId, More&... more);

    Admission& m_admission;
    BrowserSession::Services m_services;
    std::unique_ptr<QWebSocketServer> m_server;       ///< From the first socket on.
    std::map<QString, std::unique_ptr<Line>> m_lines; ///< By device.
};

} // namespace qd
