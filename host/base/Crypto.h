#pragma once

#include <QByteArray>
#include <QDateTime>

namespace qd {

/// 32 random bytes as 64 lowercase hex digits: the form of every token and secret we issue.
QByteArray newSecret();

/// What is kept in place of a secret: its SHA-256 in hex.
QByteArray digestOf(QByteArrayView secret);

bool equalInConstantTime(QByteArrayView left, QByteArrayView right);

QByteArray toBase64Url(const QByteArray& bytes);

/// A lowercase, dashed UUIDv7. Unique, but no secret.
QString newUuid(const QDateTime& now);

} // namespace qd
