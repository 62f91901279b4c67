#pragma once

#include "host/deck/Changes.h"

#include <optional>

namespace qd {

/// Children come before their parents.
constexpr std::array partKinds{"widget", "page", "profile", "automations", "deck"};

struct StoredPart {
    const char* kind;
    QString id;
    JsonText json;
    WidgetPtr widget; ///< Null for the other kinds.
};

/// Those of the deck that are new or altered, in the order of `partKinds`. The deck's own is always among
/// them.
std::vector<StoredPart> partsOf(const Deck& deck, const Changes& changes);

/// Puts a deck together from its parts, given in the order of `partKinds`.
class DeckAssembler {
public:
    /// Whatever part is not given comes from `base`, if there is one.
    explicit DeckAssembler(const Deck* base) : m_base(base) {}

    Result<> add(std::string_view kind, const QByteArray& text);
    void add(const WidgetPtr& widget) { m_widgets.insert(widget.id(), widget); }
    /// Nothing until the deck's own part has been added.
    const std::optional<Deck>& deck() const { return m_deck; }

private:
    void addDeck(const Field& json);
    std::optional<WidgetPtr> widget(const QString& id) const;
    std::optional<PagePtr> page(const QString& id) const;
    std::optional<Profile> profile(const QString& id) const;

    template <typename Child>
    QList<Child> childrenOf(const Field& parent,
                            std::optional<Child> (DeckAssembler::*find)(const QString&) const) const;

    const Deck* m_base;
    QHash<QString, WidgetPtr> m_widgets;
    QHash<QString, PagePtr> m_pages;
    QHash<QString, Profile> m_profiles;
    std::optional<Automations> m_automations;
    std::optional<Deck> m_deck;
};

} // namespace qd
