#pragma once

#include "host/base/Clock.h"
#include "host/base/LooseThread.h"
#include "host/builtins/system/Adjustment.h"

namespace qd {

/// Keeps a mixer open while it is of use, follows its changes, and opens it again when it is lost.
class MixerLink {
public:
    /// `changed` runs when `sound` or `outage` has.
    MixerLink(const QProcessEnvironment& environment, Clock& clock, std::function<void()> changed);
    ~MixerLink();
    Q_DISABLE_COPY_MOVE(MixerLink)

    /// Null unless it is being followed.
    const Soundscape* sound() const { return m_isFollowing ? &m_sound : nullptr; }
    /// Why it is not, if that was tried.
    const Text& outage() const { return m_outage; }

    void setWatched(bool isWatched);
    /// `ready` runs once there is `sound` or an `outage`.
    void awaken(std::function<void()> ready);
    /// Each starts from a fresh reading, taken after the one before is done. It is dropped if `run` has
    /// expired by its turn.
    void adjust(const Adjustment& adjustment, std::weak_ptr<void> run, Callback<> done);

private:
    struct Desk;
    using Errand = std::function<Result<>(Desk&)>;
    using Waiter = std::shared_ptr<Callback<>>;

    void send(Errand errand, Waiter waiter);
    void takeAnswer(const Result<Soundscape>& reading, const Result<>& outcome);
    void limitWait();
    void giveUpWaiting();
    void show(const Result<Soundscape>& reading);
    void catchUp();
    void restBeforeRetry();
    void linger();
    void close();

    const QProcessEnvironment& m_environment;
    Clock& m_clock;
    std::function<void()> m_changed;

    Soundscape m_sound;
    Text m_outage;
    bool m_isFollowing = false;
    bool m_isWatched = false;
    bool m_isBehind = false; ///< A change was announced that may not have been read.
    bool m_isStalled =
        false; ///< The thread has overrun its time, and is given nothing more until it answers.

    std::deque<Waiter> m_waiters; ///< One for each errand under way. Null if nobody waits for it.
    std::vector<std::function<void()>> m_awakeners;
    Duration m_nextRest;
    Timer m_limit;
    Timer m_rest;
    Timer m_lingering;
    std::unique_ptr<LooseThread<Desk>> m_thread;
};

} // namespace qd
