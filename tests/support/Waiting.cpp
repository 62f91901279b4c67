#include "tests/support/Waiting.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace qd::test {

bool waitUntil(const std::function<bool()>& condition)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer limit(30s);
    QTimer recheck; // For conditions that no event announces.
    recheck.start(5ms);
    while (!condition()) {
        if (limit.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

void require(bool condition, const char* what)
{
    if (!condition)
        qFatal("The harness could not %s.", what);
}

} // namespace qd::test
