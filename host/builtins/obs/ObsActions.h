#pragma once

#include "host/base/NextTurn.h"
#include "host/builtins/obs/ObsConnection.h"

#include <deque>

namespace qd {

/// Carries out the actions of `obs` one at a time, since OBS may do requests that overlap in any order.
class ObsActions {
public:
    explicit ObsActions(ObsConnection& connection) : m_connection(connection) {}

    void run(ActionCall call, Callback<> done);

private:
    struct Job {
        ActionCall call;
        Callback<> done;
    };

    void startNext();
    void perform(const ActionCall& call, const Callback<>& done);
    void send(const ObsRequest& request, const ActionCall& call, const Callback<>& done);
    void toggleSource(const ActionCall& call, const Callback<>& done);
    void toggle(const QString& flag, const Json& subject, const ActionCall& call, const Callback<>& done);
    Result<> outcomeOf(const ActionCall& call, const ObsAnswer& answer) const;

    ObsConnection& m_connection;
    std::deque<Job> m_jobs;
    bool m_isBusy = false;
    NextTurn m_next{[this] { startNext(); }};
};

/// Fails, with the nearest, for a scene, a source or an input that OBS does not have.
Result<> checkObsNames(const ActionCall& call, const ObsState& state);

} // namespace qd
