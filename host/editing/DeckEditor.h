#pragma once

#include "host/approvals/Approvals.h"
#include "host/deck/Changes.h"
#include "host/deck/Readiness.h"
#include "host/editing/History.h"
#include "host/editing/PromptManners.h"

#include <deque>

namespace qd {

using WriteId = quint64;

using DeckEdit = std::function<Result<Deck>(const Deck&)>;

struct Write {
    WriteId id = 0; ///< From `DeckEditor::newWriteId`.
    Author author;
    Document document = Document::Deck;
    /// The revision of that document that the author last read. Without it, the edit takes the deck as it is.
    std::optional<qint64> rev;
    WriteKind kind = WriteKind::Edit;
    DeckEdit edit; ///< Empty for an undo or a redo.
    Callback<Deck> done;

    // The rest is for the person's writes alone.
    /// It brings back what was on the deck before.
    bool isRestoration = false;
    /// Counts as a yes, but only where there is no window to ask in.
    bool isAllowedHeadless = false;
    /// Writes in a row with the same one make one step of the history, or none if they end where they began.
    QString mergeKey;
};

/// The one write path: check the revision, apply, validate, guard by who writes, commit, signal.
class DeckEditor : public QObject {
    Q_OBJECT

public:
    /// Under the 60 s after which MCP clients give up on a call.
    static constexpr Duration approvalLifetime = 50s;

    static constexpr Duration ownApprovalLifetime = 5min;

    DeckEditor(Deck saved, Database& database, const Readiness& readiness, Approvals& approvals,
               const Clock& clock);

    /// Always what is on disk.
    const Deck& deck() const { return m_deck; }
    const History& history() const { return m_history; }

    WriteId newWriteId() { return ++m_lastId; }
    /// `done` gets the saved deck, or a refusal that changed nothing. It may run before this returns.
    void submit(Write write);
    /// Runs `action` once every write submitted so far is saved, refused or waiting for approval.
    void afterWrites(std::function<void()> action);
    /// Fails a write with `why`, unless it is already on its way to disk.
    void withdraw(WriteId id, const Text& why);

signals:
    /// For direct connections only: the changes point into the decks.
    void changed(const qd::Changes& changes, const qd::Author& author);

private:
    struct Job {
        Write write;
        /// Once asked: the revisions that the person is approving a change to.
        std::optional<Revisions> approvedAt;
        QuestionId question = 0;
        qint64 stepId = 0;
    };

    struct Merging {
        QString key;
        Deck start;
    };

    void runQueue();
    void lookUpStep(const Write& write);
    void run(Job job);
    Result<> checkRevisions(const Job& job) const;
    Result<QList<Grant>> judge(const Write& write, const Deck& candidate, const Changes& changes) const;
    void ask(Job job, Deck candidate, QList<Grant> grants);
    void onVerdict(WriteId id, Verdict verdict);
    void withdrawQuestions(const Author& changer);
    std::optional<Job> takeAsking(WriteId id, std::optional<Verdict> verdict);
    void save(const Job& job, const Deck& candidate, Changes changes);
    QList<Statement> statementsToRemember(const Job& job, const Deck& next, const Changes& changes,
                                          std::optional<Merging>& merging) const;

    Deck m_deck;
    Database& m_database;
    History m_history;
    Readiness m_readiness;
    Approvals& m_approvals;
    const Clock& m_clock;
    PromptManners m_manners;

    std::deque<Job> m_queue;
    std::map<WriteId, Job> m_asking;
    std::optional<Merging> m_merging; ///< While the newest entry of the history can still grow.
    WriteId m_lastId = 0;
    bool m_awaitsDatabase = false; ///< The queue stands still meanwhile.
};

} // namespace qd
