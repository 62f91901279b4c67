#pragma once

#include "host/HostThread.h"
#include "tests/support/FakeClock.h"
#include "tests/support/Instance.h"

namespace qd::test {

/// The real host on its own thread, with free ports and a fake clock. The test plays the person.
class TestHost : public Instance {
public:
    explicit TestHost(HostOptions options = withWindow());
    ~TestHost();
    Q_DISABLE_COPY_MOVE(TestHost)

    static HostOptions headless() { return {.listen = {0, 0}}; }
    static HostOptions withWindow() { return {.listen = {0, 0}, .hasWindow = true}; }

    HostThread& thread() { return *m_thread; }
    template <typename Job>
    auto onHost(const Job& job)
    {
        return m_thread->await(job);
    }

    /// Lets the host take in what was already sent to it, and then lets time pass.
    void advance(Duration duration);
    void settle();
    void restart();

    QList<Question> questions();
    /// Waits for a question, and returns the oldest.
    Question awaitQuestion();
    void answer(bool allowed);

    /// Makes SQLite refuse every change to a table, as a full disk would, or accept them again.
    void breakTable(const QString& table, bool isBroken = true) const;

private:
    void start();

    HostOptions m_options;
    Duration m_elapsed{};
    FakeClock* m_clock = nullptr; ///< Both are touched on the host's thread only.
    QList<Question> m_questions;
    std::unique_ptr<HostThread> m_thread;
};

} // namespace qd::test
