#include "host/editing/History.h"

namespace qd {

QList<Statement> History::statementsToRecord(const HistoryEntry& entry, const QByteArray& delta,
                                             qint64 takenBack)
{
    // Each document has limits of its own, so that changes to one cannot push out the other's.
    const bool isOfAutomations = entry.document == Document::Automations;
    const QString bytesSoFar =
        "coalesce((SELECT bytes_so_far FROM history WHERE of_automations = ? ORDER BY id DESC LIMIT 1), 0)";
    QList<Statement> statements{
        {"INSERT INTO history (time, author_id, author_name, of_automations, kind, rev, taken_back, "
         "bytes_so_far, summary, delta) "
         "VALUES (?, coalesce(?, ''), coalesce(?, ''), ?, ?, ?, 0, ? + " +
             bytesSoFar + ", CAST(? AS TEXT), ?)",
         {toColumn(entry.time), entry.author.id, entry.author.name, isOfAutomations,
          writeKindNames.at(static_cast<std::size_t>(entry.kind)), entry.rev, delta.size(), isOfAutomations,
          QByteArray::fromStdString(entry.summary.dump()), delta}}};
    // Trimming touches more pages of the file, so small entries share one trim. The newest always stays.
    constexpr qsizetype smallDelta = 16 * 1024;
    if (entry.rev % entriesBetweenTrims == 0 || delta.size() > smallDelta) {
        statements.append(
            {"DELETE FROM history WHERE of_automations = ? AND (bytes_so_far + ? <= " + bytesSoFar +
                 " OR id <= (SELECT id FROM history WHERE of_automations = ? ORDER BY id DESC LIMIT 1 OFFSET "
                 "?))",
             {isOfAutomations, maxBytes, isOfAutomations, isOfAutomations, maxEntries}});
    }
    if (entry.kind != WriteKind::Edit)
        statements.append({"UPDATE history SET taken_back = 1 WHERE id = ?", {takenBack}});
    return statements;
}

Statement History::statementToDropNewest()
{
    return {"DELETE FROM history WHERE id = (SELECT max(id) FROM history)"};
}

void History::wayBackPast(const HistoryEntry& entry, Callback<QByteArrayList> done) const
{
    const Statement query{
        "SELECT rev, delta FROM history WHERE of_automations = ? AND id >= ? ORDER BY id DESC",
        {entry.document == Document::Automations, entry.id}};
    m_database.fetch(query, [rev = entry.rev, done = std::move(done)](const Result<QList<Row>>& rows) {
        done(rows.and_then([&](const QList<Row>& found) -> Result<QByteArrayList> {
            if (found.isEmpty() || found.last()[0].toLongLong() != rev)
                return fail(Fault::NotFound, Text::tr("That change is no longer in the history."));
            QByteArrayList deltas;
            for (const Row& row : found)
                deltas << row[1].toByteArray();
            return deltas;
        }));
    });
}

void History::findStep(Document document, WriteKind kind, Callback<Step> done) const
{
    const QString isOfDocument = document == Document::Deck ? "NOT of_automations" : "of_automations";
    // An edit ends what could be redone.
    const QString candidates = kind == WriteKind::Undo ? "kind <> 'undo'"
                                                       : "kind = 'undo' AND id > coalesce((SELECT id FROM "
                                                         "history WHERE kind = 'edit' AND " +
                                                             isOfDocument + " ORDER BY id DESC LIMIT 1), 0)";
    const Statement query{"SELECT id, delta, EXISTS (SELECT 1 FROM history later WHERE later.id > history.id "
                          "AND later.of_automations) "
                          "FROM history WHERE " +
                          isOfDocument + " AND NOT taken_back AND " + candidates +
                          " ORDER BY id DESC LIMIT 1"};
    m_database.fetch(query, [document, kind, done = std::move(done)](const Result<QList<Row>>& rows) {
        done(rows.and_then([&](const QList<Row>& found) -> Result<Step> {
            if (!found.isEmpty()) {
                const bool isOfOne = document == Document::Automations || found[0][2].toBool();
                return Step{found[0][0].toLongLong(), found[0][1].toByteArray(),
                            isOfOne ? std::optional(document) : std::nullopt};
            }
            return fail(Fault::Conflict,
                        kind == WriteKind::Undo
                            ? Text::tr("You cannot undo: there is no earlier change.")
                            : Text::tr("You cannot redo: nothing has been undone since the last edit."));
        }));
    });
}

void History::recent(qint64 limit, const QString& authorId, Callback<QList<HistoryEntry>> done) const
{
    const Statement query{"SELECT time, author_id, author_name, of_automations, kind, rev, CAST(summary AS "
                          "BLOB), id FROM history "
                          "WHERE coalesce(?, '') IN ('', author_id) ORDER BY id DESC LIMIT ?",
                          {authorId, limit}};
    m_database.fetch(query, [done = std::move(done)](const Result<QList<Row>>& rows) {
        done(rows.map([](const QList<Row>& found) {
            QList<HistoryEntry> entries;
            for (const Row& row : found) {
                const WriteKind kind = row[4] == "undo"   ? WriteKind::Undo
                                       : row[4] == "redo" ? WriteKind::Redo
                                                          : WriteKind::Edit;
                entries.append({timeFromColumn(row[0]),
                                {row[1].toString(), row[2].toString()},
                                row[3].toBool() ? Document::Automations : Document::Deck,
                                kind,
                                row[5].toLongLong(),
                                parseJson(row[6].toByteArray()).value_or(Json::object()),
                                row[7].toLongLong()});
            }
            return entries;
        }));
    });
}

} // namespace qd
