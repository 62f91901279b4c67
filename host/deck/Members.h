#pragma once

#include "host/base/Field.h"

namespace qd {

// Members that several parts of a deck have.

/// Qt and SQLite drop or replace some invisible characters, and an id must read back as it was written.
QString readId(const Field& field);
constexpr qsizetype maxNameLength = 200;
/// Of a profile or a page; may be absent.
QString readName(const Field& field);

} // namespace qd
