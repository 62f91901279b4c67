#pragma once

#include "host/builtins/obs/ObsLink.h"
#include "host/builtins/obs/ObsState.h"

namespace qd {

/// Keeps a copy of OBS's state true: it surveys OBS, and then follows its events.
class ObsMirror {
public:
    /// OBS sends each event from a pool of threads, so two of a kind this close may have changed places.
    static constexpr Duration overtakingTime = 20ms;
    /// How long after such a pair, or after OBS was not ready, it is surveyed again.
    static constexpr Duration settlingTime = 500ms;
    static constexpr Duration longestCollectionChange = 1min;

    struct Listener {
        /// `earlier` is null for the first state of a connection.
        std::function<void(const ObsState* earlier)> changed;
        std::function<void()> surveyed;
        /// The state has the new name already.
        std::function<void(const ObsRenaming&)> renamed;
    };

    ObsMirror(ObsLink& link, Clock& clock, Listener listener);

    /// Null until the first survey is in.
    const ObsState* state() const { return m_state ? &*m_state : nullptr; }
    /// A request meanwhile can crash an OBS before version 30.
    bool isChangingCollection() const { return m_collectionChange.isPending(); }

    void survey();
    void takeEvent(const QString& type, const Field& data);
    /// For when the connection has ended.
    void clear();

private:
    using Change = std::function<void(ObsState&)>;

    /// Empty for an event that says no new value.
    Change changeIn(const QString& type, const Field& data) const;
    void takeSurvey(std::optional<ObsState> surveyed);
    void takeRenaming(const ObsRenaming& renaming);
    void surveyLater();
    void adopt(ObsState state);

    ObsLink& m_link;
    Clock& m_clock;
    Listener m_listener;
    std::optional<ObsState> m_state;
    /// While a survey is under way: what has happened since it began, which it may have missed.
    std::optional<std::vector<Change>> m_meanwhile;
    bool m_owesSurvey = false;
    QHash<QString, Instant> m_lastEvents; ///< By type.
    Timer m_laterSurvey;
    Timer m_collectionChange;
};

} // namespace qd
