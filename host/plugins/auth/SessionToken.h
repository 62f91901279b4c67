#pragma once

#include <QDateTime>

namespace qd {

struct SessionClaims {
    QString pluginId;
    QString sessionId;
    QDateTime expiresAt;
};

/// An HS256 JWT with the scope `plugin`.
QByteArray signSessionToken(const SessionClaims& claims, const QDateTime& now, const QByteArray& key);

/// What a token says of itself, unverified; empty if it is unreadable. It serves only to find the session.
/// That session then accepts nothing but the very token it was given, which is stricter than a signature.
SessionClaims peekAtSessionToken(QByteArrayView token);

} // namespace qd
