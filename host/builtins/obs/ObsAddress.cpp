#include "host/builtins/obs/ObsAddress.h"

#include <QUrl>

namespace qd {

Result<ObsAddress> ObsAddress::parse(const QString& text)
{
    const QUrl url("ws://" + text.trimmed(), QUrl::StrictMode);
    // Without the text itself, which may be a link with the password in it.
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || text.contains('@') ||
        !url.path().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return fail(
            Fault::Invalid,
            Text::tr("That is no address of OBS. Give a computer's name or IP address and a port, and "
                     "nothing else, as in localhost:4455."));
    }
    return ObsAddress{url.host(), static_cast<quint16>(url.port(usualPort))};
}

QString ObsAddress::toString() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace qd
