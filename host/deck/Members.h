#pragma once

#include "host/base/Field.h"

namespace qd {

// Members that several parts of a deck have.

/// Qt and SQLite drop or replace some invisible characters, and an id must read back as it was written.
QString readId(const Field& field);
/// Of a profile or a page; may be absent.
QString readName(const Field& field);

/// Names a part of the deck format that we cannot run, where "unknown member" would mislead.
void refuseUnsupported(const Field& object, Field::Names names);

} // namespace qd
