#pragma once

#include "host/guard/Outline.h"

#include <set>

namespace qd {

/// Why a flow must be one that was already there, or else be approved.
struct Concern {
    Power power = Power::Influence;
    bool isUnattended = false;
    /// How many of its lines decide when and how often the concerning ones run. 0 if none is of concern.
    std::size_t length = 0;
    const Outline::Line* dynamicLaunch = nullptr;
    /// A step that changes what another flow launches, and a flow that is affected.
    const Outline::Line* feedingLine = nullptr;
    std::optional<Owner> affected;

    bool decidesWhatIsLaunched() const { return dynamicLaunch || feedingLine; }
};

/// What the deck could already do before a change.
class Precedents {
public:
    explicit Precedents(const Deck& before) : m_before(before) {}

    /// A flow that the change alters or removes, whose approval another may inherit.
    void addReplaced(Outline outline);

    /// Whether the flow was there, as far as its concern goes. One that acts unattended uses its precedent
    /// up.
    bool claim(const Outline& outline, const Concern& concern);
    bool ownerHad(const Owner& owner, const Block& step) const;
    /// Whether some flow already launched this, at least as many times.
    bool hadLaunch(const DoAction& launch, qsizetype times);

private:
    using Counts = QHash<QString, qsizetype>;

    using Indices = std::set<std::size_t>;

    const Indices& candidatesFor(const Outline& outline, const Concern& concern);
    void useUp(std::size_t index);
    bool hadPressedCopy(const Flow& flow);
    void forEachEarlierFlow(const std::function<void(const Flow&)>& visit) const;

    const Deck& m_before;
    std::vector<Outline> m_replaced;
    // Made on first use, so that a change to many flows does not compare each with all the others.
    /// Of the replaced flows that are not used up, by the words of each line and by their owner's id.
    std::map<QString, Indices> m_replacedByLine;
    std::map<QString, Indices> m_replacedByOwner;
    std::size_t m_indexedCount = 0;
    std::optional<QMultiHash<QString, const Flow*>> m_pressedByCalls;
    /// By provider: the most that one flow has of each call, among the replaced flows and in the whole deck.
    std::map<QString, Counts> m_replacedCalls;
    std::map<QString, Counts> m_allCalls;
};

bool hasSameRange(const Slider* one, const Slider* other);

} // namespace qd
