#pragma once

#include "host/transfer/DeckFile.h"

namespace qd {

struct Merged {
    Deck deck;
    QStringList pageIds; ///< Of what came in.
    /// Added keys that go to a page which did not come with them, with the id of the deck's page that they
    /// now reach.
    QList<std::pair<QString, QString>> capturedLinks;
    /// Added keys that name a key which did not come with them, with its id.
    QList<std::pair<QString, QString>> strayKeyLinks;
};

/// A whole deck takes the place of this one. A profile is added, and so is a page, after `neighbourPageId`
/// or else in the first profile, or in a profile of its own if that grid is too small for it. What is added
/// gets new ids where its own are taken, and whatever names its pages and keys follows them.
Result<Merged> mergeInto(const Deck& deck, const DeckFile& file, const QString& neighbourPageId = {},
                         const Catalogue* catalogue = nullptr);

} // namespace qd
