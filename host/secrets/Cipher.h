#pragma once

#include <QByteArray>

#include <optional>

namespace qd {

// AES-256-GCM. A key is from `newSecret`. The context is not stored, but the same one is needed to open.

/// The nonce, the ciphertext and the tag, in that order.
std::optional<QByteArray> seal(const QByteArray& key, const QByteArray& plaintext, const QByteArray& context);
/// Nothing for another key or context, or if anything was altered.
std::optional<QByteArray> unseal(const QByteArray& key, const QByteArray& sealed, const QByteArray& context);

} // namespace qd
