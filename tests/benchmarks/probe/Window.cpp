#include "tests/benchmarks/probe/Window.h"

#include "app/wiring/Wiring.h"
#include "host/HostThread.h"
#include "tests/benchmarks/probe/Seed.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/HttpClient.h"
#include "ui/deck/KeyButton.h"
#include "ui/theme/Theme.h"
#include "ui/window/MainWindow.h"

#include <QApplication>

namespace qd::test {
namespace {

class RunningDeck : public QObject {
public:
    explicit RunningDeck(const QString& dataFolder)
        : m_workspace(*m_clock, dataFolder)
        , m_host({dataFolder, {0, 0}, true})
    {
        require(m_host.awaitOpen().has_value(), "start the host");
        m_runtime = DataFolder::findRunningInstance(dataFolder).value();
        connectWindow(m_host, m_window);
        m_window.start();
        qApp->installEventFilter(this);
        require(waitUntil([this] {
                    m_window.activateWindow();
                    return m_window.isActiveWindow() && paints > 0;
                }),
                "show the window");
    }

    HostThread& host() { return m_host; }

    /// Times each request until `counter` rises, with a pause so that none is merged with the one before.
    void timeRequests(const int& counter, const std::function<HttpRequest(int)>& requestFor) const
    {
        Wire wire = Wire::connectTo(m_runtime.privatePort);
        const auto trial = [&](int i) {
            QThread::msleep(Surface::frame.count() + 4);
            QApplication::processEvents();
            HttpRequest request = requestFor(i);
            request.headers = bearer(m_runtime.adminToken);
            const QByteArray bytes = request.toBytes(m_runtime.privatePort);
            const qint64 elapsed = nanosecondsFor([&, before = counter] {
                wire.write(bytes);
                while (counter == before)
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
            require(wire.readResponse().status == 200, "be answered");
            return elapsed;
        };
        report(trial, 60);
    }

    int paints = 0;
    int keystrokes = 0;

private:
    bool eventFilter(QObject* target, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint && qobject_cast<KeyButton*>(target) ? 1 : 0;
        keystrokes += event->type() == QEvent::KeyPress && target == &m_window ? 1 : 0;
        return false;
    }

    std::unique_ptr<Clock> m_clock = (theme::apply(), makeSystemClock());
    Workspace m_workspace;
    MainWindow m_window{m_workspace};
    HostThread m_host;
    RuntimeInfo m_runtime;
};

} // namespace

void timePicture(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    const qint64 start = QDateTime::currentMSecsSinceEpoch() % 100'000;
    deck.timeRequests(deck.paints, [&](int i) {
        return HttpRequest{"PUT", "/api/variables/" + shownVariable(i).toUtf8(), {{"value", start + i}}};
    });
}

void timeKeystroke(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    deck.host().await(
        [](Host& host) { host.desktop().isOwnWindowActive = false; }); // It stands in for another program's.
    deck.timeRequests(deck.keystrokes, [](int) {
        return HttpRequest{"POST", "/api/widgets/widget-1/press", {{"gesture", "GESTURE_LONG_PRESS"}}};
    });
}

void countUpdates(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    QStringList names;
    for (int i = 0; i < shownVariableCount; ++i)
        names << shownVariable(i);
    std::atomic<qint64> written = 0;
    std::atomic<bool> isOver = false;
    // Each in a turn of the host's event loop of its own, as updates from outside would come.
    const std::function<void(Host&)> writeNext = [&](Host& host) {
        const qint64 count = ++written;
        require(host.engine()
                    .userVariables->write({names[count % names.size()], static_cast<double>(count)})
                    .has_value(),
                "write");
        if (!isOver) {
            QMetaObject::invokeMethod(
                &host, [&] { writeNext(host); }, Qt::QueuedConnection);
        }
    };
    const int paintsBefore = deck.paints;
    const qint64 elapsed = nanosecondsFor([&] {
        deck.host().await(writeNext);
        waitUntil([end = QDeadlineTimer(1s)] { return end.hasExpired(); });
    });
    const double seconds = static_cast<double>(elapsed) / 1e9;
    std::cout << Json{{"updates", static_cast<double>(written) / seconds},
                      {"paints", (deck.paints - paintsBefore) / seconds}}
              << std::endl;
    isOver = true;
    for (int turn = 0; turn < 2; ++turn)
        deck.host().await([](Host&) {});
}

} // namespace qd::test
