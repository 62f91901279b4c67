#include "host/editing/DeckEditor.h"

#include "host/base/Log.h"
#include "host/deck/DeckStore.h"
#include "host/deck/FirstRunDeck.h"
#include "host/guard/Grants.h"
#include "host/guard/Guard.h"

namespace qd {

Result<Deck> DeckEditor::loadOrCreateDeck(Database& database)
{
    return loadDeck(database).and_then([&](std::optional<Deck> saved) -> Result<Deck> {
        if (saved)
            return std::move(*saved);
        const Deck first = firstRunDeck();
        return database.commitNow(statementsToReplace(first)).map([&] { return first; });
    });
}

DeckEditor::DeckEditor(Deck saved, Database& database, const Catalogue& catalogue, Approvals& approvals,
                       const Clock& clock)
    : m_deck(std::move(saved))
    , m_database(database)
    , m_catalogue(catalogue)
    , m_approvals(approvals)
    , m_manners(clock)
{
}

void DeckEditor::submit(Write write)
{
    m_queue.push_back({std::move(write)});
    runQueue();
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
    while (!m_isSaving && !m_queue.empty()) {
        Job job = std::move(m_queue.front());
        m_queue.pop_front();
        run(std::move(job));
    }
}

void DeckEditor::run(Job job)
{
    const Callback<Deck>& done = job.write.done;
    const Result<Deck> candidate = checkRevisions(job).and_then([&] { return job.write.edit(m_deck); });
    if (!candidate)
        return done(candidate);

    Changes changes = changesBetween(m_deck, *candidate);
    auto grants = validate(*candidate, changes, m_catalogue).and_then([&] {
        return guardAgentChange(m_deck, *candidate, changes, m_catalogue);
    });
    if (!grants)
        return done(fail(grants.error()));
    if (!grants->isEmpty() && !job.approvedAt)
        return ask(std::move(job), *candidate, std::move(*grants));
    Revisions next = m_deck.revisions();
    ++(job.write.document == Document::Deck ? next.deck : next.automations);
    save(candidate->withRevisions(next), std::move(changes), done);
}

Result<> DeckEditor::checkRevisions(const Job& job) const
{
    const Revisions& now = m_deck.revisions();
    Revisions expected = job.approvedAt.value_or(now);
    (job.write.document == Document::Deck ? expected.deck : expected.automations) = job.write.rev;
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
    if (!m_approvals.canAsk()) {
        return job.write.done(
            fail(Fault::Refused,
                 Text::tr("The user must approve this, because it %1, and Quarterdeck has no window "
                          "to ask in.")
                     .arg(reasonToAsk(grants.first().power))));
    }
    if (const Result<> turn = m_manners.beginAsking(job.write.agent.id); !turn)
        return job.write.done(fail(turn.error()));

    // An approval is for this very deck. It passes through every check again, the revisions first.
    job.approvedAt = m_deck.revisions();
    job.write.edit = [candidate = std::move(candidate)](const Deck&) { return candidate; };
    const WriteId id = job.write.id;
    const ChangeQuestion question{job.write.agent.name, std::move(grants),
                                  m_manners.hasJustWithdrawn(job.write.agent.id)};
    job.question =
        m_approvals.ask(question, approvalLifetime, [this, id](Verdict verdict) { onVerdict(id, verdict); });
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

std::optional<DeckEditor::Job> DeckEditor::takeAsking(WriteId id, std::optional<Verdict> verdict)
{
    auto entry = m_asking.extract(id);
    if (!entry)
        return std::nullopt;
    m_approvals.withdraw(entry.mapped().question);
    m_manners.endAsking(entry.mapped().write.agent.id, verdict);
    return std::move(entry.mapped());
}

void DeckEditor::save(Deck next, Changes changes, Callback<Deck> done)
{
    m_isSaving = true;
    QList<Statement> statements = statementsToUpdate(next, changes);
    m_database.commit(std::move(statements), [this, next = std::move(next), changes = std::move(changes),
                                              done = std::move(done)](const Result<>& saved) {
        if (saved)
            m_deck = next;
        done(saved.map([&] { return next; }));
        if (saved) {
            qCDebug(logDeck) << "Saved rev" << next.rev();
            emit changed(changes);
        }
        m_isSaving = false;
        runQueue();
    });
}

} // namespace qd
