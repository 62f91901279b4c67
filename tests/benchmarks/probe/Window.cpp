#include "tests/benchmarks/probe/Window.h"

#include "app/wiring/Wiring.h"
#include "host/HostThread.h"
#include "tests/benchmarks/probe/Seed.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Wire.h"
#include "tests/support/HttpClient.h"
#include "tests/support/McpCaller.h"
#include "ui/deck/KeyButton.h"
#include "ui/editor/PageList.h"
#include "ui/forms/TextBox.h"
#include "ui/theme/Theme.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QListView>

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
    Workspace& workspace() { return m_workspace; }
    MainWindow& window() { return m_window; }
    const RuntimeInfo& runtime() const { return m_runtime; }

    /// Has an agent put it in the place of the first key, and returns its id once it has been painted.
    QString replaceFirstKey(Json widget)
    {
        QString id = m_workspace.page().widgets.first()->id;
        widget.merge_patch({{"id", id}, {"w", 1}, {"h", 1}, {"props", {{"label", "Measured"}}}});
        const Json call =
            McpCaller::toolCall("upsert_widget", {{"rev", m_workspace.deck().rev()}, {"widget", widget}});
        fetch(m_runtime.privatePort, {"POST", "/mcp", call, bearer(newAgentToken())});
        require(waitUntil([this] { return paintedNames.contains("Measured"); }), "replace a key");
        return id;
    }

    QByteArray newAgentToken() const
    {
        const HttpRequest request{
            "POST", "/api/agent-tokens", {{"name", "Benchmark"}}, bearer(m_runtime.adminToken)};
        return fetch(m_runtime.privatePort, request).text("plaintext").toUtf8();
    }

    /// Times each `act` until `isShown`, with a pause so that none is merged with the one before.
    static void timeUntil(const std::function<void(int)>& act, const std::function<bool(int)>& isShown)
    {
        const auto trial = [&](int i) {
            waitUntil([end = QDeadlineTimer(2 * Surface::frame)] { return end.hasExpired(); });
            return nanosecondsFor([&] {
                act(i);
                while (!isShown(i))
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
        };
        report(trial, 60);
    }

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
    QSet<QString> paintedNames; ///< Of keys and of the inspector's fields.
    int keystrokes = 0;

private:
    bool eventFilter(QObject* target, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint && qobject_cast<KeyButton*>(target) ? 1 : 0;
        if (const auto* key = event->type() == QEvent::Paint ? qobject_cast<KeyButton*>(target) : nullptr)
            paintedNames.insert(key->key().name);
        if (const auto* box =
                event->type() == QEvent::Paint ? qobject_cast<TextBox*>(target->parent()) : nullptr)
            paintedNames.insert("field " + box->text());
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

void timeKeyLighting(const QString& dataFolder, const Json& key, const std::function<void(int)>& change)
{
    RunningDeck deck(dataFolder);
    const QString id = deck.replaceFirstKey(key);
    const QList<KeyButton*> buttons = deck.window().findChildren<KeyButton*>();
    const KeyView& shown = (*std::ranges::find_if(buttons, [&](const KeyButton* button) {
                               return button->key().id == id;
                           }))->key();
    const auto act = [&](int i) {
        deck.paintedNames.clear();
        change(i);
    };
    RunningDeck::timeUntil(act, [&](int i) {
        return deck.paintedNames.contains(shown.name) && shown.face.isLit == (i % 2 == 0);
    });
}

void withSlider(const QString& dataFolder, const Json& slider,
                const std::function<void(const std::function<void(double)>&)>& use)
{
    RunningDeck deck(dataFolder);
    use([&, id = deck.replaceFirstKey(slider)](double value) {
        deck.host().await([&](Host& host) { host.windowSurface().slide(id, value); });
    });
}

void timePageTurn(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    deck.workspace().commands()[Command::Edit]->trigger();
    // A deck of one page gets a second.
    if (deck.workspace().view().pages.size() == 1) {
        deck.workspace().commands()[Command::DuplicatePage]->trigger();
        require(waitUntil([&] { return deck.workspace().view().pageIndex == 1; }), "add a page");
    }
    auto* list = deck.window().findChild<PageList*>()->findChild<QListView*>();
    QString awaited;
    const auto turn = [&](int) {
        const QList<PagePtr>& pages = deck.workspace().profile().pages;
        const qsizetype next = (deck.workspace().view().pageIndex + 1) % pages.size();
        awaited = pages[next]->widgets.last()->look.label;
        deck.paintedNames.clear();
        QKeyEvent press(QEvent::KeyPress, next == 0 ? Qt::Key_Home : Qt::Key_Down, {});
        QApplication::sendEvent(list, &press);
    };
    RunningDeck::timeUntil(turn, [&](int) { return deck.paintedNames.contains(awaited); });
}

void timeAgentsEdit(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    deck.workspace().commands()[Command::Edit]->trigger();
    const quint16 port = deck.runtime().privatePort;
    const QByteArray token = deck.newAgentToken();
    Wire wire = Wire::connectTo(port);
    const auto labelFor = [first = deck.workspace().deck().rev()](int i) {
        return QString("Edit %1").arg(first + i);
    };
    const auto edit = [&](int i) {
        if (i > 0)
            require(wire.readResponse().status == 200, "be answered");
        const Json patch = Json::array({operation(
            "replace", QString("/profiles/0/pages/0/widgets/%1/props/label").arg(i % 8 * 4), labelFor(i))});
        const Json call =
            McpCaller::toolCall("patch_deck", {{"rev", deck.workspace().deck().rev()}, {"patch", patch}});
        wire.write(HttpRequest{"POST", "/mcp", call, bearer(token)}.toBytes(port));
    };
    RunningDeck::timeUntil(edit, [&](int i) { return deck.paintedNames.contains(labelFor(i)); });
}

void timeSelection(const QString& dataFolder)
{
    RunningDeck deck(dataFolder);
    const QList<WidgetPtr> keys = deck.workspace().page().widgets;
    const auto select = [&](int i) {
        deck.paintedNames.clear();
        deck.window().deckPage().reveal(keys[i % keys.size()]->id);
    };
    RunningDeck::timeUntil(select, [&](int i) {
        return deck.paintedNames.contains("field " + keys[i % keys.size()]->look.label);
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
