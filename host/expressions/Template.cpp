#include "host/expressions/Template.h"

namespace qd {

Result<Template> Template::parse(const QString& source)
{
    if (const Result<> fits = checkExpressionLength(source); !fits)
        return fail(fits.error());
    Parsed parsed{source, {}};
    for (qsizetype from = 0;;) {
        const qsizetype open = source.indexOf(u"{{", from);
        parsed.parts.push_back({Value(source.mid(from, open < 0 ? -1 : open - from))});
        if (open < 0)
            break;
        const qsizetype close = source.indexOf(u"}}", open + 2);
        if (close < 0)
            return fail(Fault::Invalid, Text::tr("A \"{{\" is not closed by \"}}\"."));
        auto hole = Expression::parse(source.sliced(open + 2, close - open - 2));
        if (!hole)
            return fail(hole.error());
        parsed.parts.push_back(std::move(*hole));
        from = close + 2;
    }
    return Template(std::move(parsed));
}

MaybeValue Template::render(const Scope& scope) const
{
    QString text;
    qsizetype charactersLeft = maxHandledCharacters;
    for (const Expression& part : m_parsed->parts)
        text += displayText(part.evaluate(scope, charactersLeft));
    return charactersLeft < 0 ? std::nullopt : MaybeValue(text);
}

std::optional<std::vector<MaybeValue>> Template::renderPieces(const Scope& scope) const
{
    std::vector<MaybeValue> pieces;
    qsizetype charactersLeft = maxHandledCharacters;
    for (const Expression& part : m_parsed->parts)
        pieces.push_back(part.evaluate(scope, charactersLeft));
    return charactersLeft < 0 ? std::nullopt : std::optional(pieces);
}

void Template::collectNames(QStringList& names) const
{
    for (const Expression& part : m_parsed->parts)
        part.collectNames(names);
}

} // namespace qd
