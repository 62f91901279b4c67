#include "host/http/Callers.h"

#include <QUrl>

namespace qd {
namespace {

bool namesThisComputer(std::string_view host)
{
    if (const std::size_t colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']')) {
        if (host.find_first_not_of("0123456789", colon + 1) != std::string_view::npos)
            return false;
        host = host.substr(0, colon);
    }
    if (host == "127.0.0.1" || equalIgnoringCase(host, "localhost"))
        return true;
    if (host.starts_with('[') && host.ends_with(']'))
        host = host.substr(1, host.size() - 2);
    return QHostAddress(QString::fromLatin1(host)).isLoopback();
}

} // namespace

bool isLocalCaller(const Request& request)
{
    return request.peer.isLoopback && namesThisComputer(request.header("host"));
}

bool isBrowserShaped(const Request& request)
{
    const std::string_view site = request.header("sec-fetch-site");
    return !request.header("origin").empty() || equalIgnoringCase(site, "cross-site") ||
           equalIgnoringCase(site, "same-site");
}

} // namespace qd
