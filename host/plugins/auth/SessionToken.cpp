#include "host/plugins/auth/SessionToken.h"

#include "host/base/Crypto.h"
#include "host/base/Field.h"

#include <QMessageAuthenticationCode>
#include <QTimeZone>

namespace qd {

QByteArray signSessionToken(const SessionClaims& claims, const QDateTime& now, const QByteArray& key)
{
    const Json payload{{"iss", "macro-deck"},
                       {"aud", "macro-deck"},
                       {"scope", "plugin"},
                       {"pluginId", claims.pluginId},
                       {"sessionId", claims.sessionId},
                       {"iat", now.toSecsSinceEpoch()},
                       {"nbf", now.toSecsSinceEpoch()},
                       {"exp", claims.expiresAt.toSecsSinceEpoch()}};
    const QByteArray content = toBase64Url(R"({"alg":"HS256","typ":"JWT"})") + '.' +
                               toBase64Url(QByteArray::fromStdString(payload.dump()));
    return content + '.' +
           toBase64Url(QMessageAuthenticationCode::hash(content, key, QCryptographicHash::Sha256));
}

SessionClaims peekAtSessionToken(QByteArrayView token)
{
    const QByteArray payload =
        QByteArray::fromBase64(token.toByteArray().split('.').value(1), QByteArray::Base64UrlEncoding);
    const auto claims = readJsonText<SessionClaims>(payload, 1, [](const Field& json) {
        return SessionClaims{json["pluginId"].text(), json["sessionId"].text(),
                             QDateTime::fromSecsSinceEpoch(json["exp"].integer(), QTimeZone::utc())};
    });
    return claims.value_or(SessionClaims());
}

} // namespace qd
