#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Deck.h"

namespace qd {

// Each edit is a pure function from deck to deck. The write path validates, guards and saves the result.

struct Upserted {
    Deck deck;
    WidgetPtr widget;
};

/// Adds the widget, or replaces the one with its id. Whatever it leaves out of id, page, place and size
/// comes from the widget it replaces, or else is the next id, the first page, the first free cell, 1 by 1.
/// With a catalogue, the key is also lit from its action.
Result<Upserted> upsertWidget(const Deck& deck, const Json& given, const QString& pageId,
                              const Catalogue* lighting = nullptr);
/// The widget as an upsert would read it, before it finds it a place.
Result<WidgetPtr> readUnplacedWidget(const Deck& deck, const Json& given);

/// `place` has the members that change, of col, row, w and h. A blank page id is the widget's own page.
Result<Upserted> moveWidget(const Deck& deck, const QString& widgetId, const Json& place,
                            const QString& pageId);
Result<Deck> removeWidget(const Deck& deck, const QString& widgetId);

/// `stem` and the lowest number with which it is not taken.
template <typename IsTaken>
QString lowestFreeId(const QString& stem, const IsTaken& isTaken)
{
    for (qsizetype number = 1;; ++number) {
        if (QString id = stem + QString::number(number); !isTaken(id))
            return id;
    }
}

/// The lowest free `page-N`.
QString nextPageId(const Deck& deck);
/// A blank profile id is the first profile.
Result<Deck> addPage(const Deck& deck, const QString& profileId, const QString& pageId, const QString& name);
Result<Deck> renamePage(const Deck& deck, const QString& pageId, const QString& name);
Result<Deck> changePage(const Deck& deck, const QString& pageId, const std::function<void(Page&)>& change);
/// To this position among its profile's pages, or the nearest that there is.
Result<Deck> movePage(const Deck& deck, const QString& pageId, qsizetype position);
Result<Deck> removePage(const Deck& deck, const QString& pageId);

/// For the ids of what a person makes. The revision in it keeps them from ever being those of something
/// removed, to which a step, an automation or a secret may still refer.
inline QString freshIdStem(const Deck& deck, const char* kind)
{
    return QString("%1-r%2-").arg(kind).arg(deck.rev());
}
QString freshKeyId(const Deck& deck);
QString freshPageId(const Deck& deck);

/// With the usual grid and one empty page.
Result<Deck> addProfile(const Deck& deck, const QString& name);
Result<Deck> changeProfile(const Deck& deck, const QString& profileId,
                           const std::function<void(Profile&)>& change);
Result<Deck> removeProfile(const Deck& deck, const QString& profileId);

} // namespace qd
