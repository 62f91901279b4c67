#pragma once

#include "host/deck/Readiness.h"
#include "host/guard/Outline.h"

#include <deque>
#include <set>

namespace qd {

/// Follows a change of variables from flow to flow, to see whether a harmless step can reach one that is not.
/// A name stands for itself and all below it. It looks only at the flows that lie on the way.
class Influence {
public:
    struct Reach {
        /// The flow that the change reaches, if it reaches one that matters.
        std::optional<Owner> owner;
        /// It becomes the program or an argument of a launch, and does not merely decide when that runs.
        bool feedsLaunch = false;
    };
    struct Writer {
        const Outline* outline;
        const Outline::Line* line;
    };

    Influence(const Deck& deck, const Readiness& readiness);

    Reach reachOf(const QString& changed);
    /// The steps of other flows that change what this one reads or waits for. This looks through the whole
    /// deck.
    QList<Writer> writersFor(const Outline& reader);

private:
    /// A changed name, and whether the first change is still its very value.
    using Change = std::pair<QString, bool>;

    Reach follow(const Change& change, std::vector<Change>& next);
    std::set<const Outline*> readersOf(const QString& name);
    void load(const QList<WidgetPtr>& widgets);
    void index(Outline outline);
    bool isSteerable(const Outline& outline, const Outline::Line& line, const QString& name) const;
    bool takesValueOf(const Outline& outline, const Outline::Line& line, const QString& name) const;
    QStringList namesBehind(const Trigger& trigger) const;

    const Deck& m_deck;
    const Readiness& m_readiness;
    std::deque<Outline> m_outlines;
    std::multimap<QString, const Outline*> m_readers;
    QSet<QString> m_loadedTopics;
    QSet<const Widget*> m_loadedWidgets;
    std::set<Change> m_harmless;
    QHash<QString, Reach> m_known;
    std::optional<std::vector<Writer>> m_writers;
};

} // namespace qd
