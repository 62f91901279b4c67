#pragma once

#include <QObject>

#include <functional>
#include <utility>

namespace qd {

/// Runs an action on the event loop's next turn, once, however often it is requested before then.
class NextTurn {
public:
    explicit NextTurn(std::function<void()> action) : m_action(std::move(action)) {}

    void request()
    {
        if (std::exchange(m_isRequested, true))
            return;
        const auto run = [this] {
            m_isRequested = false;
            m_action();
        };
        QMetaObject::invokeMethod(&m_context, run, Qt::QueuedConnection);
    }

private:
    std::function<void()> m_action;
    QObject m_context;
    bool m_isRequested = false;
};

} // namespace qd
