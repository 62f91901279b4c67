#pragma once

#include "host/approvals/Approvals.h"
#include "host/deck/Changes.h"
#include "host/deck/Readiness.h"
#include "host/editing/History.h"
#include "host/editing/PromptManners.h"

#include <deque>

namespace qd {

using WriteId = quint64;

struct Write {
    WriteId id = 0; ///< From `DeckEditor::newWriteId`.
    Author author;
    Document document = Document::Deck;
    qint64 rev = 0; ///< The revision of that document that the author last read.
    WriteKind kind = WriteKind::Edit;
    std::function<Result<Deck>(const Deck&)> edit; ///< Empty for an undo or a redo.
    Callback<Deck> done;
};

/// The one write path: check the revision, apply, validate, guard if an agent writes, commit, signal.
class DeckEditor : public QObject {
    Q_OBJECT

public:
    /// Under the 60 s after which MCP clients give up on a call.
    static constexpr Duration approvalLifetime = 50s;

    /// The saved deck, after saving the first-run deck if there is none.
    static Result<Deck> loadOrCreateDeck(Database& database);

    DeckEditor(Deck saved, Database& database, const Readiness& readiness, Approvals& approvals,
               const Clock& clock);

    /// Always what is on disk.
    const Deck& deck() const { return m_deck; }
    const History& history() const { return m_history; }

    WriteId newWriteId() { return ++m_lastId; }
    /// `done` gets the saved deck, or a refusal that changed nothing. It may run before this returns.
    void submit(Write write);
    /// Fails a write with `why`, unless it is already on its way to disk.
    void withdraw(WriteId id, const Text& why);

signals:
    /// For direct connections only: the changes point into the decks.
    void changed(const qd::Changes& changes);

private:
    struct Job {
        Write write;
        /// Once asked: the revisions that the person is approving a change to.
        std::optional<Revisions> approvedAt;
        QuestionId question = 0;
        qint64 stepId = 0;
    };

    void runQueue();
    void lookUpStep(WriteId id, WriteKind kind);
    void run(Job job);
    Result<> checkRevisions(const Job& job) const;
    Result<QList<Grant>> judge(const Write& write, const Deck& candidate, const Changes& changes) const;
    void ask(Job job, Deck candidate, QList<Grant> grants);
    void onVerdict(WriteId id, Verdict verdict);
    void withdrawQuestions(const Author& changer);
    std::optional<Job> takeAsking(WriteId id, std::optional<Verdict> verdict);
    void save(const Job& job, const Deck& candidate, Changes changes);

    Deck m_deck;
    Database& m_database;
    History m_history;
    Readiness m_readiness;
    Approvals& m_approvals;
    const Clock& m_clock;
    PromptManners m_manners;

    std::deque<Job> m_queue;
    std::map<WriteId, Job> m_asking;
    WriteId m_lastId = 0;
    bool m_awaitsDatabase = false; ///< The queue stands still meanwhile.
};

} // namespace qd
