#pragma once

#include "host/flows/Block.h"

namespace qd {

constexpr int maxBlocks = 512;

/// Reads a list of blocks, and takes their number, nested ones included, off `blocksLeft`.
Blocks readBlocks(const Field& list, int& blocksLeft);

/// The JSON Pointer from a list to a block somewhere inside it.
QString pointerTo(const Block& block, const Blocks& within);

} // namespace qd
