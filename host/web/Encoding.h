#pragma once

#include "host/web/Pieces.h"

#include <QUrl>

namespace qd {

// Each value is encoded for the place that it goes into. No error quotes one, since it may be a secret.

using WebHeaders = QList<std::pair<QByteArray, QByteArray>>;

/// Such as `https://example.org:8443`.
QString originOf(const QUrl& address);
/// The scheme, the host and the port must be the author's own text.
Result<QUrl> toAddress(const Pieces& pieces);
/// One `Name: value` a line.
Result<WebHeaders> toHeaders(const Pieces& pieces);
/// A value between quotes becomes part of that string, and any other a JSON value of its own kind.
Result<QByteArray> toJsonBody(const Pieces& pieces);
/// `name=value`, joined by ampersands or line breaks.
QByteArray toFormBody(const Pieces& pieces);
QByteArray toTextBody(const Pieces& pieces);

} // namespace qd
