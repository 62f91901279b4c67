#include "host/deck/DeckStore.h"

#include "host/deck/DeckParts.h"

namespace qd {
namespace {

/// Vouches that this release has accepted the JSON, and found this id, these topics and this schema in it.
qint64 sealOf(const QString& id, QByteArrayView json, QByteArrayView topics, int schema)
{
    // Raise the last number when the reader comes to find other topics or schemas between releases.
    constexpr QByteArrayView reader = QUARTERDECK_VERSION " 1";
    return static_cast<qint64>(qHashMulti(0, reader, id, json, topics, schema));
}

Statement statementToSave(const StoredPart& part)
{
    const QByteArray json = QByteArray::fromStdString(part.json);
    QVariantList values{part.kind, part.id, json, {}, {}, {}};
    if (part.widget) {
        const SavedWidget& saved = part.widget.saved();
        const QByteArray topics =
            saved.topics.isEmpty() ? QByteArray() : QByteArray::fromStdString(Json(saved.topics).dump());
        values = {part.kind, part.id,      json,
                  topics,    saved.schema, sealOf(part.id, json, topics, saved.schema)};
    }
    return {"INSERT INTO deck_parts (kind, id, json, topics, schema, seal) "
            "VALUES (?, ?, CAST(? AS TEXT), CAST(? AS TEXT), ?, ?) ON CONFLICT DO UPDATE SET json = "
            "excluded.json, topics = excluded.topics, schema = excluded.schema, seal = excluded.seal",
            values};
}

/// Null unless the row's seal is whole. Damage or another release breaks it, and then the JSON must be read.
WidgetPtr sealedWidgetIn(const Row& row)
{
    const QString id = row[0].toString();
    const QByteArray json = row[1].toByteArray();
    const QByteArray topics = row[2].toByteArray();
    const int schema = row[3].toInt();
    if (row[4].isNull() || row[4].toLongLong() != sealOf(id, json, topics, schema))
        return nullptr;
    return WidgetPtr({id, json.toStdString(),
                      topics.isEmpty() ? QStringList() : textsIn(parseJson(topics).value_or(Json())),
                      static_cast<quint8>(schema)});
}

Statement statementToRemove(const char* kind, const QString& id)
{
    return {"DELETE FROM deck_parts WHERE kind = ? AND id = ?", {kind, id}};
}

Result<std::optional<Deck>> readDeck(Database& database, const QString& sealColumns)
{
    DeckAssembler assembler(nullptr);
    bool isEmpty = true;
    for (const char* kind : partKinds) {
        const Statement query{
            "SELECT id, CAST(json AS BLOB), " + sealColumns + " FROM deck_parts WHERE kind = ?", {kind}};
        const Result<> loaded = database.readEach(query, [&](const Row& row) {
            isEmpty = false;
            if (const WidgetPtr widget = sealedWidgetIn(row)) {
                assembler.add(widget);
                return Result<>();
            }
            return assembler.add(kind, row[1].toByteArray()).map_error([&](const Error& cause) {
                return Error{Fault::Damaged, Text::tr("The saved deck cannot be read. See the %1 %2. %3")
                                                 .arg(kind, inQuotes(row[0].toString()), cause.message)};
            });
        });
        if (!loaded)
            return fail(loaded.error());
    }
    if (!isEmpty && !assembler.deck()) {
        return fail(Fault::Damaged,
                    Text::tr("The saved deck cannot be read. Its list of profiles is missing."));
    }
    return assembler.deck();
}

} // namespace

Result<std::optional<Deck>> loadDeck(Database& database)
{
    return readDeck(database, "CAST(topics AS BLOB), schema, seal");
}

Result<std::optional<Deck>> rescueDeck(Database& database)
{
    return readDeck(database, "NULL, NULL, NULL");
}

QList<Statement> statementsToReplace(const Deck& deck)
{
    Changes everything{.hasNewAutomations = true};
    for (const Profile& profile : deck.profiles()) {
        everything.profiles << &profile;
        for (const PagePtr& page : profile.pages) {
            everything.pages << page.get();
            for (const WidgetPtr& widget : page->widgets)
                everything.widgets.append({widget, page.get(), nullptr});
        }
    }
    return QList<Statement>{{"DELETE FROM deck_parts"}} + statementsToUpdate(deck, everything);
}

QList<Statement> statementsToReseal(const Deck& justLoaded)
{
    QList<Statement> statements;
    for (const PagePtr& page : justLoaded.allPages()) {
        for (const WidgetPtr& widget : page->widgets) {
            if (widget.isRead())
                statements << statementToSave({"widget", widget.id(), widget.stored(), widget});
        }
    }
    return statements;
}

QList<Statement> statementsToUpdate(const Deck& deck, const Changes& changes)
{
    QList<Statement> statements;
    std::ranges::transform(partsOf(deck, changes), std::back_inserter(statements), statementToSave);
    for (const QString& id : changes.removedProfileIds)
        statements << statementToRemove("profile", id);
    for (const QString& id : changes.removedPageIds)
        statements << statementToRemove("page", id);
    for (const WidgetPtr& widget : changes.removedWidgets)
        statements << statementToRemove("widget", widget.id());
    return statements;
}

} // namespace qd
