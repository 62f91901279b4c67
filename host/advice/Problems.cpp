#include "host/advice/Problems.h"

#include "host/advice/Adviser.h"

namespace qd {
namespace {

void addProblems(const Doubts& doubts, const Owner& owner, QList<Problem>& problems)
{
    if (!doubts.obstacle.isEmpty())
        problems.append({Problem::Kind::CannotRun, owner, doubts.obstacle});
    for (const Text& remark : doubts.remarks)
        problems.append({Problem::Kind::Doubtful, owner, remark});
}

} // namespace

void ProblemSearch::find(const QStringList& pageIds, bool withAutomations, const Found& done)
{
    QList<Problem> problems;
    for (const AutomationPtr& automation : m_engine.editor.deck().automations().all) {
        if (withAutomations && automation->isEnabled)
            addProblems(Adviser(m_engine).doubtsAbout(*automation), automation->owner(), problems);
    }
    goOn(pageIds, problems, done);
}

void ProblemSearch::goOn(QStringList pageIds, QList<Problem> problems, const Found& done)
{
    if (pageIds.isEmpty() || problems.size() >= maxProblems) {
        std::ranges::stable_sort(problems, {}, &Problem::kind);
        return done(problems.mid(0, maxProblems));
    }
    const Page* page = m_engine.editor.deck().findPage(pageIds.takeFirst());
    for (const WidgetPtr& widget : page ? page->widgets : QList<WidgetPtr>()) {
        const Doubts doubts = Adviser(m_engine).doubtsAbout(*widget);
        addProblems(doubts, widget->owner(), problems);
        const Text& failure = m_engine.keys.memoryOf(widget->id).failure;
        if (!failure.isEmpty() && doubts.obstacle.isEmpty() && !doubts.remarks.contains(failure))
            problems.append({Problem::Kind::Failed, widget->owner(), failure});
    }
    QMetaObject::invokeMethod(
        this,
        [this, pageIds = std::move(pageIds), problems = std::move(problems), done]() mutable {
            goOn(std::move(pageIds), std::move(problems), done);
        },
        Qt::QueuedConnection);
}

} // namespace qd
