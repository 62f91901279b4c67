#pragma once

#include "host/Host.h"
#include "host/base/WorkerThread.h"

namespace qd {

/// Owns the host on a thread of its own, so that a busy window delays no request.
class HostThread {
public:
    using ClockFactory = std::function<std::unique_ptr<Clock>()>;

    /// Returns at once. The host opens while the caller builds the window.
    explicit HostThread(const HostOptions& options, const ClockFactory& makeClock = makeSystemClock);
    ~HostThread();
    Q_DISABLE_COPY_MOVE(HostThread)

    Result<> awaitOpen();

    /// Runs `job` on the host's thread and waits for it. Only after a successful `awaitOpen`.
    template <typename Job>
    auto await(const Job& job)
    {
        return m_thread.await([&] { return job(**m_host); });
    }

private:
    std::unique_ptr<Clock> m_clock;
    Result<std::unique_ptr<Host>> m_host;
    WorkerThread m_thread{"host"};
};

} // namespace qd
