#pragma once

#include "host/base/Field.h"

namespace qd {

/// A document may hold binary values as stand-ins for parts that are not written out, so that a patch costs
/// what it touches. This replaces one with what it stands for, which may hold further stand-ins.
using Unfold = std::function<void(Json& standIn)>;

constexpr qsizetype maxPatchOperations = 10'000;
/// How much one patch may add, copy and move in all.
constexpr qint64 maxPatchedBytes = 32 * 1024 * 1024;

/// Applies an RFC 6902 patch. Runs inside `readJson`; after a mismatch the document is partly patched.
void applyPatch(Json& document, const Field& operations, const Unfold& unfold = {});

} // namespace qd
