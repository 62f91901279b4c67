#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Deck.h"
#include "host/storage/Pictures.h"

namespace qd {

/// What a file holds: a whole deck, one profile or one page.
///
/// A plain file is that part's own JSON. A bundle wraps it, with its pictures and a whole deck's automations.
struct DeckFile {
    static constexpr qint64 maxBytes = 128 * 1024 * 1024;
    static constexpr int maxValues = 6'000'000;

    enum class Scope { Deck, Profile, Page };

    Scope scope = Scope::Deck;
    QList<Profile> profiles; ///< A lone page is in a blank one.
    int schema = Deck::usualSchema;
    std::optional<Automations> automations;
    QMap<QString, QByteArray> pictures; ///< By icon name.
};

/// Names the line or the JSON Pointer of whatever is wrong.
Result<DeckFile> readDeckFile(const QString& path);

/// `id` is the profile's or the page's.
Result<DeckFile> extract(const Deck& deck, DeckFile::Scope scope, const QString& id);
/// Takes out any secret that was written into a step before its plugin had said that it is one.
void dropSecrets(DeckFile& file, const Catalogue& catalogue);

/// Their icon names.
QSet<QString> picturesUsedBy(const DeckFile& file);

/// A plain file if the name ends in `.json`, and else a bundle. Returns what it had to leave out, in words.
Result<QList<Text>> writeDeckFile(const QString& path, const DeckFile& file, const Pictures& pictures);

} // namespace qd
