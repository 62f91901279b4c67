#pragma once

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace qd {

/// Carries actions from any thread to the one that made it, until it is closed there.
class Mailbox {
public:
    void post(std::function<void()> action)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_receiver)
            QMetaObject::invokeMethod(m_receiver.get(), std::move(action), Qt::QueuedConnection);
    }

    /// Drops what is on its way, too.
    void close()
    {
        const std::scoped_lock lock(m_mutex);
        m_receiver.reset();
    }

private:
    std::mutex m_mutex;
    std::unique_ptr<QObject> m_receiver = std::make_unique<QObject>();
};

/// A thread for calls into the system that may never return. Unlike `Background`, it is left behind if it is
/// stuck, so a job may use only what it owns and the `State`, which lives and dies on the thread.
template <typename State>
class LooseThread {
public:
    using Job = std::function<void(State&)>;

    explicit LooseThread(const QString& name)
        : m_thread(QThread::create([queue = m_queue] { serve(*queue); }))
    {
        m_thread->setObjectName(name);
        m_thread->start();
    }

    /// Drops the jobs that have not begun.
    ~LooseThread()
    {
        m_mailbox->close();
        enqueue({}, true);
        // A running thread cannot be deleted. It stays listed, so that no checker takes it for a leak.
        static auto& leftBehind = *std::make_unique<std::deque<QThread*>>().release();
        if (m_thread->wait(QDeadlineTimer(std::chrono::milliseconds(500)))) {
            delete m_thread;
        } else {
            leftBehind.push_back(m_thread);
        }
    }

    Q_DISABLE_COPY_MOVE(LooseThread)

    void post(Job job) { enqueue(std::move(job), false); }
    /// The way back, for as long as this exists.
    std::shared_ptr<Mailbox> mailbox() const { return m_mailbox; }

private:
    struct Queue {
        std::mutex mutex;
        std::condition_variable filled;
        std::deque<Job> jobs; ///< An empty one ends the thread.

        Job take()
        {
            std::unique_lock lock(mutex);
            filled.wait(lock, [this] { return !jobs.empty(); });
            Job job = std::move(jobs.front());
            jobs.pop_front();
            return job;
        }
    };

    static void serve(Queue& queue)
    {
        State state;
        while (const Job job = queue.take())
            job(state);
    }

    void enqueue(Job job, bool isUrgent)
    {
        {
            const std::scoped_lock lock(m_queue->mutex);
            m_queue->jobs.insert(isUrgent ? m_queue->jobs.begin() : m_queue->jobs.end(), std::move(job));
        }
        m_queue->filled.notify_one();
    }

    std::shared_ptr<Queue> m_queue = std::make_shared<Queue>();
    std::shared_ptr<Mailbox> m_mailbox = std::make_shared<Mailbox>();
    QThread* m_thread;
};

} // namespace qd
