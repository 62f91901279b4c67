#include "host/expressions/Template.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Targets.h"

#include <QHash>

#include <cmath>

namespace qd::fuzz {
namespace {

/// Knows only the names that were announced, as the watches and the guard do.
template <typename Parsed>
Scope scopeFor(const Parsed& parsed)
{
    static const QHash<QString, Value> values{{"n", 12.5},
                                              {"big", 1.7e308},
                                              {"tiny", -5e-324},
                                              {"epoch", 1'893'499'200.0},
                                              {"on", true},
                                              {"text", QString("Straße \U0001F469\u200D\U0001F680 e\u0301")},
                                              {"iso", QString("2030-01-31T18:05:09.5+05:30")},
                                              {"blank", QString()},
                                              {"long", QString(16'384, u'ß')}};
    QStringList names;
    parsed.collectNames(names);
    return [names](const QString& name) {
        check(names.contains(name), "every name that is looked up was announced", name);
        return values.contains(name) ? MaybeValue(values[name]) : std::nullopt;
    };
}

void checkValue(const MaybeValue& value)
{
    check(lengthOf(value) <= maxHandledCharacters, "no text is over the limit");
    if (const auto* number = value ? std::get_if<double>(&*value) : nullptr) {
        check(std::isfinite(*number), "a number is finite");
        check(numberIn(exactText(*number)) == *number, "a number reads back from its exact text");
    } else if (value) {
        check(exactText(*value).isValidUtf16(), "no character is cut in half");
    }
}

MaybeValue valueOf(const Expression& expression)
{
    return expression.evaluate(scopeFor(expression));
}

void checkExpression(const QString& source)
{
    const Result<Expression> expression = Expression::parse(source);
    if (!isAccepted(expression))
        return;
    const MaybeValue value = valueOf(*expression);
    checkValue(value);
    // A name with a dash is one only while it stands alone, and the brackets may pass a limit.
    const Result<Expression> bracketed = Expression::parse('(' + source + ')');
    if (bracketed && !std::holds_alternative<Expression::Name>(expression->node))
        check(valueOf(*bracketed) == value, "brackets change nothing");
}

void checkTemplate(const QString& source)
{
    const Result<Template> parsed = Template::parse(source);
    if (!isAccepted(parsed))
        return;
    const MaybeValue text = parsed->render(scopeFor(*parsed));
    const auto pieces = parsed->renderPieces(scopeFor(*parsed));
    check(text.has_value() == pieces.has_value(), "a template and its pieces give up together");
    if (!text)
        return;
    QString joined;
    for (const MaybeValue& piece : *pieces) {
        checkValue(piece);
        joined += displayText(piece);
    }
    check(joined == displayText(text), "a template is its pieces joined");
    check(source.contains("{{") || joined == source, "text without holes stays as it is");
}

} // namespace

void fuzzExpression(const QByteArray& input)
{
    const QString source = QString::fromUtf8(input);
    checkExpression(source);
    checkTemplate(source);
    checkValue(guessValue(source));
}

} // namespace qd::fuzz
