#include "host/devices/browser/Certificate.h"

#include "host/storage/DataFolder.h"
#include "host/storage/Files.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QSslKey>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace qd {
namespace {

template <typename T, typename Free>
auto owning(T* pointer, Free free)
{
    return std::unique_ptr<T, Free>(pointer, free);
}

bool addExtension(X509& certificate, int kind, const char* value)
{
    const auto extension = owning(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value), X509_EXTENSION_free);
    return extension && X509_add_ext(&certificate, extension.get(), -1) == 1;
}

/// Empty on failure. RSA, since Qt on Windows can serve no other kind of key.
QByteArray newCertificateAndKey(const QDateTime& now)
{
    // Apple's systems refuse a longer one. It starts early, for a device whose clock is behind.
    constexpr int lifetimeInDays = 825;
    const QDateTime start = now.addDays(-2);
    const auto key = owning(EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", std::size_t{2048}), EVP_PKEY_free);
    const auto owned = owning(X509_new(), X509_free);
    const auto text = owning(BIO_new(BIO_s_mem()), BIO_free);
    if (!key || !owned || !text)
        return {};
    X509* certificate = owned.get();
    X509_NAME* name = X509_get_subject_name(certificate);
    const bool isMade =
        X509_set_version(certificate, X509_VERSION_3) == 1 &&
        ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate),
                                QRandomGenerator::system()->generate64()) == 1 &&
        ASN1_TIME_set(X509_getm_notBefore(certificate), start.toSecsSinceEpoch()) != nullptr &&
        ASN1_TIME_set(X509_getm_notAfter(certificate),
                      start.addDays(lifetimeInDays - 1).toSecsSinceEpoch()) != nullptr &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                                   reinterpret_cast<const unsigned char*>("Quarterdeck"), -1, -1, 0) == 1 &&
        X509_set_issuer_name(certificate, name) == 1 && X509_set_pubkey(certificate, key.get()) == 1 &&
        addExtension(*certificate, NID_basic_constraints, "critical,CA:FALSE") &&
        addExtension(*certificate, NID_ext_key_usage, "serverAuth") &&
        addExtension(*certificate, NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1") &&
        X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        PEM_write_bio_X509(text.get(), certificate) == 1 &&
        PEM_write_bio_PrivateKey_traditional(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) ==
            1;
    QByteArray bytes(static_cast<qsizetype>(BIO_ctrl_pending(text.get())), 0);
    return isMade && BIO_read(text.get(), bytes.data(), static_cast<int>(bytes.size())) == bytes.size()
               ? bytes
               : QByteArray();
}

std::optional<QSslConfiguration> readCertificate(const QByteArray& text, const QDateTime& now)
{
    const QSslCertificate certificate(text);
    const QSslKey key(text, QSsl::Rsa);
    if (certificate.isNull() || key.isNull() || certificate.expiryDate() < now)
        return std::nullopt;
    QSslConfiguration tls;
    tls.setLocalCertificate(certificate);
    tls.setPrivateKey(key);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Or browsers would ask their user for a certificate.
    return tls;
}

} // namespace

Result<QSslConfiguration> obtainCertificate(const QString& path, const QDateTime& now)
{
    if (const auto kept = readCertificate(readSmallFile(path).value_or(QByteArray()), now))
        return *kept;
    const QByteArray text = newCertificateAndKey(now);
    const std::optional<QSslConfiguration> made = readCertificate(text, now);
    if (!made) {
        return fail(Fault::Failed,
                    Text::tr("A certificate could not be made. Is Qt's TLS support installed?"));
    }
    return writePrivateFile(path, text).map([&] { return *made; });
}

QString fingerprintOf(const QSslConfiguration& tls)
{
    return QString::fromLatin1(
        tls.localCertificate().digest(QCryptographicHash::Sha256).toHex(':').toUpper());
}

} // namespace qd
