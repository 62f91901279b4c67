#include "host/secrets/Cipher.h"

#include "host/base/Crypto.h"

#include <openssl/evp.h>

#include <memory>

namespace qd {
namespace {

constexpr int keyBytes = 32;
constexpr int nonceBytes = 12;
constexpr int tagBytes = 16;

const unsigned char* bytesOf(const QByteArray& bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

/// Writes `tag` when sealing, and checks it when opening.
std::optional<QByteArray> transform(bool isSealing, const QByteArray& hexKey, const QByteArray& nonce,
                                    const QByteArray& input, const QByteArray& context, QByteArray& tag)
{
    const QByteArray key = QByteArray::fromHex(hexKey);
    const std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> cipher(EVP_CIPHER_CTX_new(),
                                                                            EVP_CIPHER_CTX_free);
    QByteArray output(input.size(), 0);
    auto* out = reinterpret_cast<unsigned char*>(output.data());
    int length = 0;
    const bool succeeded =
        key.size() == keyBytes &&
        EVP_CipherInit_ex(cipher.get(), EVP_aes_256_gcm(), nullptr, bytesOf(key), bytesOf(nonce),
                          isSealing ? 1 : 0) == 1 &&
        EVP_CipherUpdate(cipher.get(), nullptr, &length, bytesOf(context),
                         static_cast<int>(context.size())) == 1 &&
        EVP_CipherUpdate(cipher.get(), out, &length, bytesOf(input), static_cast<int>(input.size())) == 1 &&
        (isSealing || EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_AEAD_SET_TAG, tagBytes, tag.data()) == 1) &&
        EVP_CipherFinal_ex(cipher.get(), out + length, &length) == 1 &&
        (!isSealing || EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_AEAD_GET_TAG, tagBytes, tag.data()) == 1);
    return succeeded ? std::optional(output) : std::nullopt;
}

} // namespace

std::optional<QByteArray> seal(const QByteArray& key, const QByteArray& plaintext, const QByteArray& context)
{
    const QByteArray nonce = QByteArray::fromHex(newSecret()).first(nonceBytes);
    QByteArray tag(tagBytes, 0);
    const std::optional<QByteArray> ciphertext = transform(true, key, nonce, plaintext, context, tag);
    return ciphertext ? std::optional(nonce + *ciphertext + tag) : std::nullopt;
}

std::optional<QByteArray> unseal(const QByteArray& key, const QByteArray& sealed, const QByteArray& context)
{
    if (sealed.size() < nonceBytes + tagBytes)
        return std::nullopt;
    QByteArray tag = sealed.last(tagBytes);
    return transform(false, key, sealed.first(nonceBytes), sealed.sliced(nonceBytes).chopped(tagBytes),
                     context, tag);
}

} // namespace qd
