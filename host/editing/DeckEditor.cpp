#include "host/editing/DeckEditor.h"

#include "host/base/Log.h"
#include "host/deck/DeckStore.h"
#include "host/deck/Delta.h"
#include "host/deck/Validation.h"
#include "host/editing/Summary.h"
#include "host/guard/Grants.h"
#include "host/guard/Guard.h"

namespace qd {

namespace {

bool changesNothing(const Deck& before, const Deck& after, const Changes& changes)
{
    const auto isAsItWas = [](const Changes::Placed& placed) {
        return placed.earlier && placed.earlier.stored() == placed.widget.stored();
    };
    return std::ranges::all_of(changes.widgets, isAsItWas) &&
           deltaBetween(before, after) == deltaBetween(after, before);
}

} // namespace

DeckEditor::DeckEditor(Deck saved, Database& database, const Readiness& readiness, Approvals& approvals,
                       const Clock& clock)
    : m_deck(std::move(saved))
    , m_database(database)
    , m_history(database)
    , m_readiness(readiness)
    , m_approvals(approvals)
    , m_clock(clock)
    , m_manners(clock)
{
}

void DeckEditor::submit(Write write)
{
    m_queue.push_back({std::move(write)});
    runQueue();
}

void DeckEditor::afterWrites(std::function<void()> action)
{
    submit({.id = newWriteId(),
            .edit = [](const Deck& deck) { return deck; },
            .done = [action = std::move(action)](const Result<Deck>&) { action(); }});
}

void DeckEditor::withdraw(WriteId id, const Text& why)
{
    std::optional<Job> job = takeAsking(id, std::nullopt);
    const auto queued = std::ranges::find(m_queue, id, [](const Job& each) { return each.write.id; });
    if (queued != m_queue.end()) {
        job = std::move(*queued);
        m_queue.erase(queued);
    }
    if (job)
        job->write.done(fail(Fault::Refused, why));
}

void DeckEditor::runQueue()
{
    while (!m_awaitsDatabase && !m_queue.empty()) {
        if (const Write& next = m_queue.front().write; !next.edit)
            return lookUpStep(next);
        Job job = std::move(m_queue.front());
        m_queue.pop_front();
        run(std::move(job));
    }
}

/// The write stays in the queue meanwhile, where it can still be withdrawn.
void DeckEditor::lookUpStep(const Write& write)
{
    m_awaitsDatabase = true;
    m_history.findStep(write.document, write.kind, [this, id = write.id](const Result<History::Step>& step) {
        if (!m_queue.empty() && m_queue.front().write.id == id) {
            m_queue.front().stepId = step ? step->id : 0;
            m_queue.front().write.edit = [step](const Deck& deck) {
                return step.and_then(
                    [&](const History::Step& found) { return applyDelta(deck, found.delta, found.only); });
            };
        }
        m_awaitsDatabase = false;
        runQueue();
    });
}

void DeckEditor::run(Job job)
{
    const Result<Deck> candidate = checkRevisions(job).and_then([&] { return job.write.edit(m_deck); });
    if (!candidate)
        return job.write.done(candidate);
    Changes changes = changesBetween(m_deck, *candidate);
    // So that it takes no place in the history, and does not end what can be redone.
    if (job.write.kind == WriteKind::Edit && changesNothing(m_deck, *candidate, changes))
        return job.write.done(m_deck);
    Result<QList<Grant>> grants = judge(job.write, *candidate, changes);
    if (!grants)
        return job.write.done(fail(grants.error()));
    if (!grants->isEmpty() && !job.approvedAt && !(job.write.isAllowedHeadless && !m_approvals.canAsk()))
        return ask(std::move(job), *candidate, std::move(*grants));
    save(job, *candidate, std::move(changes));
}

Result<QList<Grant>> DeckEditor::judge(const Write& write, const Deck& candidate,
                                       const Changes& changes) const
{
    // An earlier deck was valid when it was saved, and a plugin that has changed since must not put it out of
    // reach.
    const bool isNew = write.kind == WriteKind::Edit && !write.isRestoration;
    if (isNew) {
        if (const Result<> valid = validate(candidate, changes, m_readiness.catalogue); !valid)
            return fail(valid.error());
    }
    if (write.author.isImport())
        return guardImport(m_deck, candidate, changes, m_readiness);
    if (!write.author.isAgent())
        return isNew ? QList<Grant>() : guardRestoration(m_deck, candidate, changes, m_readiness);
    Result<QList<Grant>> grants = guardAgentChange(m_deck, candidate, changes, m_readiness);
    if (write.kind == WriteKind::Edit || (grants && grants->isEmpty()))
        return grants;
    return fail(Fault::Refused,
                Text::tr("That step brings back a program launch, or something else that needs the user's "
                         "approval, so only the user can take it, under History in Quarterdeck."));
}

Result<> DeckEditor::checkRevisions(const Job& job) const
{
    const Revisions& now = m_deck.revisions();
    Revisions expected = job.approvedAt.value_or(now);
    if (job.write.rev)
        (job.write.document == Document::Deck ? expected.deck : expected.automations) = *job.write.rev;
    if (expected == now)
        return {};
    const Text problem = expected.deck != now.deck
                             ? Text::tr("The deck is now rev %1, not %2.").arg(now.deck, expected.deck)
                             : Text::tr("The automations are now automationsRev %1, not %2.")
                                   .arg(now.automations, expected.automations);
    return fail(Fault::Conflict,
                Text::tr("%1 Read again, redo the change against what is there, and retry.").arg(problem));
}

void DeckEditor::ask(Job job, Deck candidate, QList<Grant> grants)
{
    if (!m_approvals.canAsk() && job.write.author.isImport()) {
        return job.write.done(fail(
            Fault::Refused, Text::tr("There is no window to ask in, so this needs --allow-launches:\n%1\n")
                                .arg(describe(grants))));
    }
    if (!m_approvals.canAsk()) {
        return job.write.done(
            fail(Fault::Refused,
                 Text::tr("The user must approve this, because it %1, and Quarterdeck has no window "
                          "to ask in.")
                     .arg(reasonToAsk(grants.first().power))));
    }
    if (const Result<> turn =
            job.write.author.isAgent() ? m_manners.beginAsking(job.write.author.id) : Result<>();
        !turn)
        return job.write.done(fail(turn.error()));

    // An approval is for this very deck. It passes through every check again, the revisions first.
    job.approvedAt = m_deck.revisions();
    job.write.edit = [candidate = std::move(candidate)](const Deck&) { return candidate; };
    const WriteId id = job.write.id;
    const Author& author = job.write.author;
    ChangeQuestion question{.grants = std::move(grants),
                            .followsWithdrawal = m_manners.hasJustWithdrawn(author.id)};
    (author.isAgent() ? question.agentName : question.importedFrom) = author.name;
    job.question = m_approvals.ask(question, author.isAgent() ? approvalLifetime : ownApprovalLifetime,
                                   [this, id](Verdict verdict) { onVerdict(id, verdict); });
    m_asking.emplace(id, std::move(job));
}

void DeckEditor::onVerdict(WriteId id, Verdict verdict)
{
    Job job = takeAsking(id, verdict).value();
    if (verdict == Verdict::Expired)
        return job.write.done(fail(Fault::Refused, Text::tr("The change was not approved in time.")));
    if (verdict == Verdict::Denied) {
        return job.write.done(
            fail(Fault::Refused, Text::tr("The change was not approved: the user denied it.")));
    }
    m_queue.push_back(std::move(job));
    runQueue();
}

/// After any change, so that nobody is left to approve a write that can only be refused.
void DeckEditor::withdrawQuestions(const Author& changer)
{
    while (!m_asking.empty()) {
        const auto& [id, asking] = *m_asking.begin();
        // Somebody else's change is not held against the one who asked.
        const bool isOwnDoing = asking.write.author.id == changer.id;
        const Job job = takeAsking(id, isOwnDoing ? std::nullopt : std::optional(Verdict::Expired)).value();
        job.write.done(
            job.write.author.isAgent()
                ? fail(checkRevisions(job).error())
                : fail(Fault::Conflict, Text::tr("The deck changed meanwhile, so that was not done.")));
    }
}

std::optional<DeckEditor::Job> DeckEditor::takeAsking(WriteId id, std::optional<Verdict> verdict)
{
    auto entry = m_asking.extract(id);
    if (!entry)
        return std::nullopt;
    m_approvals.withdraw(entry.mapped().question);
    m_manners.endAsking(entry.mapped().write.author.id, verdict);
    return std::move(entry.mapped());
}

void DeckEditor::save(const Job& job, const Deck& candidate, Changes changes)
{
    const Write& write = job.write;
    Revisions revisions = m_deck.revisions();
    if (write.document == Document::Deck)
        ++revisions.deck;
    if (write.document == Document::Automations || changes.hasNewAutomations)
        ++revisions.automations;
    const Deck next = candidate.withRevisions(revisions);
    std::optional<Merging> merging = m_merging;
    QList<Statement> statements =
        statementsToUpdate(next, changes) + statementsToRemember(job, next, changes, merging);
    m_awaitsDatabase = true;
    m_database.commit(std::move(statements),
                      [this, next, merging, changes = std::move(changes), author = write.author,
                       done = write.done](const Result<>& saved) {
                          if (saved) {
                              m_deck = next;
                              m_merging = merging;
                          }
                          done(saved.map([&] { return next; }));
                          if (saved) {
                              qCDebug(logDeck) << "Saved rev" << next.rev();
                              emit changed(changes, author);
                              withdrawQuestions(author);
                          }
                          m_awaitsDatabase = false;
                          runQueue();
                      });
}

/// Leaves `merging` as it will be once they are saved.
QList<Statement> DeckEditor::statementsToRemember(const Job& job, const Deck& next, const Changes& changes,
                                                  std::optional<Merging>& merging) const
{
    const Write& write = job.write;
    const auto record = [&](Document document, WriteKind kind, const Deck& before, const Deck& after,
                            const Changes& what) {
        const HistoryEntry entry{m_clock.wallTime(),
                                 write.author,
                                 document,
                                 kind,
                                 next.revisions().of(document),
                                 summarise(before, after, what)};
        return History::statementsToRecord(entry, deltaBetween(after, before), job.stepId);
    };
    if (merging && merging->key == write.mergeKey) {
        const Deck start = merging->start.withRevisions(next.revisions());
        const Changes all = changesBetween(start, next);
        QList<Statement> statements{History::statementToDropNewest()};
        if (changesNothing(start, next, all)) {
            merging.reset();
            return statements;
        }
        return statements + record(write.document, write.kind, start, next, all);
    }

    merging = write.mergeKey.isEmpty() ? std::nullopt : std::optional(Merging{write.mergeKey, m_deck});
    QList<Statement> statements;
    // The automations' own history has every change to them, so that each of its versions can be reached.
    if (write.document == Document::Deck && changes.hasNewAutomations) {
        const Deck halfway = m_deck.withAutomations(next.automations());
        statements =
            record(Document::Automations, WriteKind::Edit, m_deck, halfway, changesBetween(m_deck, halfway));
    }
    return statements + record(write.document, write.kind, m_deck, next, changes);
}

} // namespace qd
