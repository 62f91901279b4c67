#pragma once

#include "host/approvals/Approvals.h"
#include "host/catalogue/Catalogue.h"
#include "host/deck/Changes.h"
#include "host/editing/PromptManners.h"
#include "host/storage/Database.h"

#include <deque>

namespace qd {

struct Author {
    QString id;
    QString name;
};

using WriteId = quint64;

enum class Document { Deck, Automations };

struct Write {
    WriteId id = 0; ///< From `DeckEditor::newWriteId`.
    Author agent;
    Document document = Document::Deck;
    qint64 rev = 0; ///< The revision of that document that the author last read.
    std::function<Result<Deck>(const Deck&)> edit;
    Callback<Deck> done;
};

/// The one write path: check the revision, apply, validate, guard, commit, signal.
class DeckEditor : public QObject {
    Q_OBJECT

public:
    /// Under the 60 s after which MCP clients give up on a call.
    static constexpr Duration approvalLifetime = 50s;

    /// The saved deck, after saving the first-run deck if there is none.
    static Result<Deck> loadOrCreateDeck(Database& database);

    DeckEditor(Deck saved, Database& database, const Catalogue& catalogue, Approvals& approvals,
               const Clock& clock);

    /// Always what is on disk.
    const Deck& deck() const { return m_deck; }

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
    };

    void runQueue();
    void run(Job job);
    Result<> checkRevisions(const Job& job) const;
    void ask(Job job, Deck candidate, QList<Grant> grants);
    void onVerdict(WriteId id, Verdict verdict);
    std::optional<Job> takeAsking(WriteId id, std::optional<Verdict> verdict);
    void save(Deck next, Changes changes, Callback<Deck> done);

    Deck m_deck;
    Database& m_database;
    const Catalogue& m_catalogue;
    Approvals& m_approvals;
    PromptManners m_manners;

    std::deque<Job> m_queue; ///< Waiting for the save ahead of them.
    std::map<WriteId, Job> m_asking;
    WriteId m_lastId = 0;
    bool m_isSaving = false;
};

} // namespace qd
