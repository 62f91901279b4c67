#include "app/wiring/Crossing.h"
#include "app/wiring/Pages.h"

namespace qd {

void connectRuns(Host& host, RunsPage& page)
{
    Runner& runner = host.engine().runner;
    QObject::connect(&runner.log(), &RunLog::changed, &page, &RunsPage::showRuns);
    QObject::connect(&page, &RunsPage::shownChanged, &runner.log(), &RunLog::setWatched);
    QObject::connect(&page, &RunsPage::stopRequested, &runner, &Runner::stop);
    QObject::connect(&page, &RunsPage::stopAllRequested, &host.engine().triggers, &Triggers::stopEverything);
}

} // namespace qd
