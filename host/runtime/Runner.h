#pragma once

#include "host/base/RateLimit.h"
#include "host/catalogue/UserVariables.h"
#include "host/runtime/Chain.h"
#include "host/runtime/Interpreter.h"
#include "host/runtime/RunLog.h"
#include "host/runtime/SecretArguments.h"

namespace qd {

struct RunRequest {
    Owner owner;
    FlowPtr flow;
    Arguments inputs;
    ChainPtr cause;    ///< Null unless another run set this one off.
    QString surfaceId; ///< Where its key was touched, if it was.
    /// It undoes what another began, so until it has settled only `stop` ends it.
    bool isCleanUp = false;

    // Each of these may be empty, and may be called before `start` returns.
    /// An action has reported a state.
    std::function<void(const DoAction& call, const QString& state)> reported;
    /// It has reached its first wait or its end, so whatever must follow its first steps can start.
    std::function<void()> settled;
    std::function<void(const Ending& ending)> done;
};

/// Runs flows. Runs go side by side; within one, each step waits for the one before.
class Runner : public QObject {
    Q_OBJECT

public:
    static constexpr int maxRunsOfOneFlow = 64;

    Runner(Catalogue& catalogue, SecretStore& secrets, const Variables& variables,
           UserVariables& userVariables, Clock& clock);
    ~Runner() override;

    void start(RunRequest request);
    RunId lastRunId() const { return m_lastId; }
    /// Each returns how many runs it stopped.
    int stop(RunId id);
    int stopAll();
    int stopIf(const std::function<bool(const RunRecord&)>& matches, const Ending& ending);

    /// The run that is likely behind a change that this provider announces now. Null if none.
    ChainPtr causeIn(const QString& providerId) const;

    /// Writes a variable for that provider, so that a circle through it is still found.
    Result<> writeFor(const QString& providerId, const Assignment& assignment);

    RunLog& log() { return m_log; }
    const RunLog& log() const { return m_log; }

signals:
    /// For direct connections only.
    void ended(const qd::RunRecord& record);

private:
    struct Run;
    using RunPtr = std::shared_ptr<Run>;
    struct RecentCall {
        ChainPtr chain;
        Instant time;
    };

    std::function<void()> resuming(const RunPtr& run, void (Runner::*next)(const RunPtr&));
    void proceed(const RunPtr& run);
    void advance(const RunPtr& run);
    void act(const RunPtr& run, Interpreter::Act act);
    void call(const RunPtr& run, const DoAction& step, Revealed revealed);
    void onAnswer(const RunPtr& run, const DoAction& step, const Result<QString>& state);
    Result<> checkAllowed(const Run& run, Effect effect);
    void finish(const RunPtr& run, const Ending& ending);

    Catalogue& m_catalogue;
    SecretStore& m_secrets;
    Readiness m_readiness;
    const Variables& m_variables;
    UserVariables& m_userVariables;
    Clock& m_clock;
    RunLog m_log;
    RateLimit m_unattendedLaunches;
    std::map<RunId, RunPtr> m_runs;
    QHash<const Flow*, int> m_runCounts;
    RunId m_lastId = 0;
    ChainPtr m_acting; ///< While a step is being carried out.
    QHash<QString, RecentCall> m_recentCalls;
};

} // namespace qd
