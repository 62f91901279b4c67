#include "app/wiring/Crossing.h"
#include "app/wiring/Pages.h"

namespace qd {

void connectAutomations(Host& host, AutomationsPage& page)
{
    Triggers& triggers = host.engine().triggers;
    QObject::connect(&triggers, &Triggers::automationsChanged, &page, &AutomationsPage::showAutomations);
    QObject::connect(&page, &AutomationsPage::runRequested, &triggers, [&](const QString& id) {
        triggers.runNow(id, [&page, id](const Result<>& ran) {
            QMetaObject::invokeMethod(&page, [&page, id, ran] { page.showOutcome(id, ran.has_value()); });
        });
    });
    QMetaObject::invokeMethod(&triggers, &Triggers::announce);
}

void connectRuns(Host& host, RunsPage& page)
{
    Runner& runner = host.engine().runner;
    QObject::connect(&runner.log(), &RunLog::changed, &page, &RunsPage::showRuns);
    QObject::connect(&page, &RunsPage::shownChanged, &runner.log(), &RunLog::setWatched);
    QObject::connect(&page, &RunsPage::stopRequested, &runner, &Runner::stop);
    QObject::connect(&page, &RunsPage::stopAllRequested, &host.engine().triggers, &Triggers::stopEverything);
}

void connectHistory(Host& host, MainWindow& window, HistoryPage& page)
{
    DeckEditor& editor = host.editor();
    const auto refresh = [&] {
        const auto show = inWindow<QList<HistoryEntry>>(
            window, [&page](const auto& entries) { page.showHistory(entries); });
        QMetaObject::invokeMethod(
            &editor, [&editor, show] { editor.history().recent(HistoryPage::shownEntries, {}, show); });
    };
    QObject::connect(&page, &HistoryPage::shown, &page, refresh);
    followEdits(host, page, refresh);
    QObject::connect(&page, &HistoryPage::stepRequested, &editor, [&](WriteKind kind) {
        editor.submit({.id = editor.newWriteId(),
                       .rev = editor.deck().rev(),
                       .kind = kind,
                       .done = reportFailure<Deck>(window)});
    });
}

} // namespace qd
