#include "host/base/Crypto.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUuid>
#include <QtEndian>

#include <openssl/crypto.h>

#include <array>

namespace qd {

QByteArray newSecret()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

QByteArray digestOf(QByteArrayView secret)
{
    return QCryptographicHash::hash(secret, QCryptographicHash::Sha256).toHex();
}

bool equalInConstantTime(QByteArrayView left, QByteArrayView right)
{
    return left.size() == right.size() && CRYPTO_memcmp(left.data(), right.data(), left.size()) == 0;
}

QByteArray toBase64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

QString newUuid(const QDateTime& now)
{
    // RFC 9562: 48 bits of milliseconds, version 7, 12 random bits, variant 0b10, 62 random bits.
    QRandomGenerator& random = *QRandomGenerator::global();
    const std::array halves{
        qToBigEndian(static_cast<quint64>(now.toMSecsSinceEpoch()) << 16U | 0x7000U |
                     random.bounded(0x1000U)),
        qToBigEndian(quint64{1} << 63U | random.generate64() >> 2U),
    };
    const QByteArrayView bytes(reinterpret_cast<const char*>(halves.data()), sizeof halves);
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

} // namespace qd
