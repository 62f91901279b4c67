#include "host/deck/Delta.h"

#include "host/deck/DeckParts.h"

namespace qd {

QByteArray deltaBetween(const Deck& from, const Deck& to)
{
    QByteArray delta;
    for (const StoredPart& part : partsOf(to, changesBetween(from, to)))
        delta.append(part.kind).append(' ').append(QByteArrayView(part.json)).append('\n');
    return delta;
}

Result<Deck> applyDelta(const Deck& from, const QByteArray& delta, std::optional<Document> only)
{
    // The deck's own part comes last and lists the profiles, which a delta of the automations must leave
    // alone.
    const QByteArray ending = only == Document::Automations ? deltaBetween(from, from) : QByteArray();
    DeckAssembler assembler(&from);
    Result<> read;
    const auto add = [&](const QByteArray& line) {
        const qsizetype space = std::max<qsizetype>(line.indexOf(' '), 0);
        read = read.and_then(
            [&] { return assembler.add(std::string_view(line.constData(), space), line.mid(space + 1)); });
    };
    for (const QByteArray& line : delta.trimmed().split('\n')) {
        if (!only || line.startsWith("automations ") == (only == Document::Automations))
            add(line);
    }
    if (!ending.isEmpty())
        add(ending);
    if (!read || !assembler.deck()) {
        return fail(Fault::Failed, Text::tr("That entry of the history cannot be read. %1")
                                       .arg(read ? Text() : read.error().message));
    }
    return assembler.deck()->withRevisions(from.revisions());
}

} // namespace qd
