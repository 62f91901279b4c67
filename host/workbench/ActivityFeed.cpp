#include "host/workbench/ActivityFeed.h"

namespace qd {

ActivityFeed::ActivityFeed(const Engine& engine, Clock& clock)
    : m_engine(engine)
    , m_search(engine)
    , m_statuses(clock, [this] { sendStatuses(); })
{
    connect(&engine.runner, &Runner::ended, this, &ActivityFeed::noteEnding);
    connect(&engine.catalogue, &Catalogue::changed, this, &ActivityFeed::lookForProblems);
    connect(&engine.readiness.secrets, &SecretStore::changed, this, &ActivityFeed::lookForProblems);
    connect(&engine.editor, &DeckEditor::changed, this, [this](const Changes& changes) {
        if (changes.hasNewAutomations) {
            m_lastRuns.removeIf(
                [this](const auto& run) { return !m_engine.editor.deck().automations().find(run.key()); });
            setStatusesWanted(m_areStatusesWanted);
        }
        lookForProblems();
    });
}

void ActivityFeed::setStatusesWanted(bool isWanted)
{
    if ((m_areStatusesWanted = isWanted))
        m_statuses.trigger();
}

void ActivityFeed::setProblemsWanted(bool isWanted)
{
    m_areProblemsWanted = isWanted;
    lookForProblems();
}

void ActivityFeed::noteEnding(const RunRecord& run)
{
    bool hasFailedBefore = !m_engine.keys.memoryOf(run.owner.id).failure.isEmpty();
    if (run.owner.kind == Owner::Kind::Automation) {
        hasFailedBefore = m_lastRuns.value(run.owner.id).lastEnding.isFailure();
        m_lastRuns[run.owner.id] = {{}, run.startedAt, *run.ending};
        setStatusesWanted(m_areStatusesWanted);
    }
    if (run.ending->isFailure() != hasFailedBefore || run.flow->isPressed())
        lookForProblems();
}

void ActivityFeed::sendStatuses()
{
    QHash<QString, AutomationStatus> statuses = m_lastRuns;
    for (const AutomationPtr& automation : m_engine.editor.deck().automations().all)
        statuses[automation->id].nextRun = m_engine.triggers.nextRunOf(automation->id);
    emit statusesChanged(statuses);
}

void ActivityFeed::lookForProblems()
{
    m_isSearchOwed = m_isSearching;
    if (!m_areProblemsWanted || std::exchange(m_isSearching, true))
        return;
    QStringList pageIds;
    for (const PagePtr& page : m_engine.editor.deck().allPages())
        pageIds << page->id;
    m_search.find(pageIds, true, [this](QList<Problem> problems) {
        for (const AutomationPtr& automation : m_engine.editor.deck().automations().all) {
            const Ending ending = m_lastRuns.value(automation->id).lastEnding;
            const auto isListed = [&](const Problem& each) {
                return each.owner.is(automation->owner()) && each.text == ending.problem.message;
            };
            if (automation->isEnabled && ending.isFailure() && std::ranges::none_of(problems, isListed))
                problems.prepend({Problem::Kind::Failed, automation->owner(), ending.problem.message});
        }
        emit problemsChanged(problems);
        m_isSearching = false;
        if (m_isSearchOwed)
            lookForProblems();
    });
}

} // namespace qd
