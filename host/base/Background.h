#pragma once

#include "host/base/Result.h"
#include "host/base/WorkerThread.h"

#include <optional>

namespace qd {

/// Takes slow work off its owner's thread, in order. Its thread starts with the first job.
class Background {
public:
    explicit Background(QString name) : m_name(std::move(name)) {}

    /// `done` runs on the owner's thread, unless this has been destroyed by then. It may be empty.
    template <typename T>
    void run(std::function<Result<T>()> job, Callback<T> done)
    {
        thread().post([this, job = std::move(job), done = std::move(done)]() mutable {
            Result<T> outcome = job();
            if (done) {
                QMetaObject::invokeMethod(
                    &m_owner, [done = std::move(done), outcome = std::move(outcome)] { done(outcome); });
            }
        });
    }

    WorkerThread& thread() { return m_thread ? *m_thread : m_thread.emplace(m_name); }
    bool hasStarted() const { return m_thread.has_value(); }

private:
    QString m_name;
    QObject m_owner;
    std::optional<WorkerThread> m_thread;
};

} // namespace qd
