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
    struct Step {
        const Outline* outline;
        const Outline::Line* line;
    };

    Influence(const Deck& before, const Deck& deck, const Readiness& readiness);

    /// For a change that a plugin makes. It runs as the user, so reaching plugins' actions gains it nothing.
    static Reach reachOfPlugin(const QString& changed, const Deck& deck, const Readiness& readiness);

    Reach reachOf(const QString& changed);
    /// The worst that any of them has.
    Reach reachOfAny(const QStringList& changed);
    /// The steps of other flows that change what this one reads or waits for. This looks through the whole
    /// deck.
    QList<Step> writersFor(const Outline& reader);

private:
    /// A changed name, and whether the first change is still its very value.
    using Change = std::pair<QString, bool>;

    /// A flow that a change starts or steers, and whether the change is to a built-in's variable.
    using Visit = std::pair<const Outline*, bool>;
    struct Search {
        std::vector<Change> next;
        std::set<Change> changes;
        std::set<Visit> visits;
        Reach found;
    };

    void followValue(const Change& change, Search& search) const;
    void followTiming(const QString& name, Search& search) const;
    void loadReadersOf(const QString& name);
    void load(const QList<WidgetPtr>& widgets);
    void index(Outline outline);
    bool doValuesMatter(const Step& step) const;
    QStringList namesBehind(const Trigger& trigger) const;

    const Deck& m_before;
    const Deck& m_deck;
    const Readiness& m_readiness;
    bool m_doPluginStepsMatter = true;
    std::deque<Outline> m_outlines;
    std::multimap<QString, const Outline*> m_readers;
    std::multimap<QString, Step> m_takers; ///< The steps that take a name's value as an argument.
    QSet<QString> m_loadedTopics;
    QSet<const Widget*> m_loadedWidgets;
    Search m_harmless; ///< All that earlier searches went through without finding anything.
    QHash<QString, Reach> m_known;
    std::optional<std::vector<Step>> m_writers;
};

} // namespace qd
