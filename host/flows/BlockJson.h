#pragma once

#include "host/flows/Block.h"

namespace qd {

constexpr int maxBlocks = 512;

/// Reads a list of blocks, and takes their number, nested ones included, off `blocksLeft`. `sourcePrefix` is
/// that of their key's data source.
Blocks readBlocks(const Field& list, int& blocksLeft, const QString& sourcePrefix = {});

/// Visits the JSON of every block of a list that has been read, at any depth, in the order written. `path`
/// numbers the children of an `if` through all its branches, as a key's `states.provider` does.
void forEachBlockIn(Json& list, const std::function<void(Json& block, const QList<int>& path)>& visit);

/// The JSON Pointer from a list to a block somewhere inside it.
QString pointerTo(const Block& block, const Blocks& within);

} // namespace qd
