#pragma once

#include "host/base/Json.h"
#include "host/deck/Deck.h"
#include "host/storage/Database.h"

namespace qd {

/// An agent, by its token, or with a blank id the person. Then a name is that of what they imported.
struct Author {
    /// The deck itself, as it follows a renaming in OBS.
    static Author obs() { return {"obs", "OBS"}; }

    QString id;
    QString name;

    bool isObs() const { return id == obs().id; }
    bool isAgent() const { return !id.isEmpty() && !isObs(); }
    bool isImport() const { return id.isEmpty() && !name.isEmpty(); }
};
enum class WriteKind { Edit, Undo, Redo };

constexpr std::array<const char*, 3> writeKindNames{"edit", "undo", "redo"};

struct HistoryEntry {
    QDateTime time;
    Author author;
    Document document = Document::Deck;
    WriteKind kind = WriteKind::Edit;
    qint64 rev = 0; ///< Of that document, afterwards.
    Json summary;
    qint64 id = 0; ///< Once it is saved.
};

/// Every saved change, with the delta that takes it back. It lives in the database alone.
///
/// Undoing is a change like any other, whose delta is then the redo. So the log only grows at its end.
class History {
public:
    static constexpr qint64 entriesBetweenTrims = 32;
    static constexpr qint64 maxEntries = 1000; ///< Of each document after a trim, as is the next.
    static constexpr qint64 maxBytes = 64 * 1024 * 1024;

    /// The entry that an undo or a redo takes back.
    struct Step {
        qint64 id = 0;
        QByteArray delta;
        /// An import can have changed both documents. Its automations go with it, unless they have changed
        /// since.
        std::optional<Document> only;
    };

    explicit History(Database& database) : m_database(database) {}

    /// To go in the same transaction as the change. `takenBack` is the step's id, for an undo or a redo.
    static QList<Statement> statementsToRecord(const HistoryEntry& entry, const QByteArray& delta,
                                               qint64 takenBack);

    static Statement statementToDropNewest();

    /// Fails if there is nothing to undo or redo.
    void findStep(Document document, WriteKind kind, Callback<Step> done) const;
    /// The deltas that lead from the present back to just before this entry. Fails if it is no longer kept.
    void wayBackPast(const HistoryEntry& entry, Callback<QByteArrayList> done) const;
    /// Newest first. With an id, only that agent's.
    void recent(qint64 limit, const QString& authorId, Callback<QList<HistoryEntry>> done) const;

private:
    Database& m_database;
};

} // namespace qd
