#pragma once

#include "host/builtins/obs/ObsMirror.h"
#include "host/builtins/obs/ObsSetup.h"

#include <QSet>

namespace qd {

struct ObsStatus {
    std::optional<ObsAddress> address; ///< Nothing until OBS is set up.
    bool isConnected = false;
    Text problem; ///< Empty while it is connected, and until a try has failed.
};

/// The deck's connection to OBS. It is made when somebody wants it, kept for as long as it lasts, and made
/// again only while somebody still does.
class ObsConnection : public QObject {
    Q_OBJECT

public:
    /// After an outage. Each further failure doubles it, up to the next.
    static constexpr Duration firstRest = 500ms;
    static constexpr Duration longestRest = 4s;
    static constexpr Duration restAfterWrongPassword = 1min;
    /// Each try may put the keychain's question before the user again.
    static constexpr Duration restAfterKeychain = 10min;
    /// Even a press waits this long to offer a wrong password again, since a slider presses many times.
    static constexpr Duration leastRestAfterWrongPassword = 1s;

    ObsConnection(Database& database, SecretStore& secrets, Clock& clock);

    ObsSetup& setup() { return m_setup; }
    ObsStatus status() const { return {m_setup.address(), state() != nullptr, problem()}; }
    /// Null while it is not connected.
    const ObsState* state() const { return m_mirror.state(); }
    Text problem() const;

    void want(const void* who, bool isWanted);
    /// Calls `ready` once it is connected or known not to be. It leaves the back-off as it is.
    void awaken(const std::function<void()>& ready);
    /// Tries at once, whatever the back-off.
    void reach(const Callback<>& done);
    /// Only while it is connected. The answer is as `ObsLink` gives it.
    void ask(const ObsRequest& request, const Callback<ObsAnswer>& done);
    /// Only while it is connected.
    void survey() { m_mirror.survey(); }

signals:
    void statusChanged(const qd::ObsStatus& status);

    // These are for direct connections only.
    /// `earlier` is null when it has just connected.
    void stateChanged(const qd::ObsState* earlier);
    /// All of the state has been read afresh.
    void surveyed();
    void renamed(const qd::ObsRenaming& renaming);
    void closed(const qd::Text& reason);

private:
    void attempt();
    void begin();
    void noteState(const ObsState* earlier);
    void noteLoss(const ObsTrouble& trouble);
    void endRest();
    void startOver();
    void noteSecrets();
    void answerWaiting(const Result<>& outcome);

    Clock& m_clock;
    ObsSetup m_setup;
    ObsLink m_link;
    ObsMirror m_mirror;
    QSet<const void*> m_wanting;
    std::vector<Callback<>> m_waiting;
    /// From a failure until a try succeeds, or until a rest ends with nobody wanting another.
    std::optional<ObsTrouble> m_trouble;
    Instant m_troubleTime;
    Duration m_nextRest = firstRest;
    Timer m_rest;
};

} // namespace qd
