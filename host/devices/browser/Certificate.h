#pragma once

#include "host/base/Result.h"

#include <QSslConfiguration>

namespace qd {

/// What the devices' listener shows of itself, from an owner-only file. If that has none that is still valid,
/// a new one is made. Slow, and safe on any thread.
Result<QSslConfiguration> obtainCertificate(const QString& path, const QDateTime& now);
/// Its SHA-256, as browsers write it.
QString fingerprintOf(const QSslConfiguration& tls);

} // namespace qd
