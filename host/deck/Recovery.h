#pragma once

#include "host/deck/Deck.h"
#include "host/storage/DataFolder.h"
#include "host/storage/Database.h"

namespace qd {

struct OpenedDeck {
    std::unique_ptr<Database> database;
    Deck deck;
    /// What the user must be told, if the database was damaged.
    Text recovery;
};

/// Opens the folder's database and its deck, which on a first run is made. A damaged or vanished database
/// gives way to the newest good backup. Nothing damaged is ever deleted or overwritten.
Result<OpenedDeck> openOrRecover(const DataFolder& folder, const QDateTime& now);

} // namespace qd
