#pragma once

#include <QThread>

#include <future>

namespace qd {

/// A thread that runs jobs in the order they were posted. Destruction finishes them first.
class WorkerThread {
public:
    explicit WorkerThread(const QString& name)
    {
        m_thread.setObjectName(name);
        m_context.moveToThread(&m_thread);
        m_thread.start();
    }

    ~WorkerThread()
    {
        post([this] { m_thread.quit(); });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(WorkerThread)

    template <typename Job>
    void post(Job&& job)
    {
        QMetaObject::invokeMethod(&m_context, std::forward<Job>(job), Qt::QueuedConnection);
    }

    /// Blocks until the job has run. For start-up and shut-down only.
    template <typename Job>
    auto await(Job job)
    {
        auto task = std::make_shared<std::packaged_task<decltype(job())()>>(std::move(job));
        auto result = task->get_future();
        post([task] { (*task)(); });
        return result.get();
    }

private:
    QThread m_thread;
    QObject m_context;
};

} // namespace qd
