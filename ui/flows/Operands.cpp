#include "ui/flows/Operands.h"

#include "ui/forms/Completion.h"

namespace qd {
namespace {

bool isQuoted(const QString& text)
{
    return text.size() >= 2 && text.startsWith('"') && text.endsWith('"');
}

Json operandNaming(const QString& name)
{
    return name.startsWith(inputPrefix) ? Json{{"input", name.mid(inputPrefix.size())}}
                                        : Json{{"variable", name}};
}

std::optional<QString> loneNameIn(const QString& text)
{
    if (!text.startsWith("{{") || text.indexOf("}}") != text.size() - 2)
        return std::nullopt;
    const Result<Expression> parsed = Expression::parse(text.mid(2, text.size() - 4));
    const auto* name = parsed ? std::get_if<Expression::Name>(&parsed->node) : nullptr;
    return name ? std::optional(name->name) : std::nullopt;
}

} // namespace

QString textOfOperand(const Json& operand, Spelling spelling)
{
    if (!operand.is_object())
        return {};
    const auto member = operand.begin();
    const QString text = exactText(readScalar(Field(*member)));
    if (member.key() == "variable" || member.key() == "input") {
        const QString name = (member.key() == "input" ? QString(inputPrefix) : QString()) + text;
        return spelling == Spelling::Name && name.contains('.') ? name : "{{" + spelledAsName(name) + "}}";
    }
    const bool looksLikeOtherKind =
        !std::holds_alternative<QString>(guessValue(text)) || readTypedNumber(text) || isQuoted(text);
    const bool wouldBeMisread =
        member->is_string() && ((spelling == Spelling::Any && looksLikeOtherKind) ||
                                (spelling == Spelling::Name && !text.isEmpty() && !text.contains("{{")));
    return wouldBeMisread ? '"' + text + '"' : text;
}

Result<Json> operandFromText(const QString& text, Spelling spelling)
{
    if (const std::optional<QString> name = loneNameIn(spelling == Spelling::Text ? text : text.trimmed()))
        return operandNaming(*name);
    if (spelling == Spelling::Number && !text.contains("{{"))
        return readTypedNumber(text).map([](double number) { return Json{{"number", toJson(number)}}; });
    if (spelling == Spelling::Text || text.contains("{{") || text.isEmpty())
        return Json{{"text", text}};
    if (isQuoted(text))
        return Json{{"text", text.mid(1, text.size() - 2)}};
    const Value value =
        readTypedNumber(text).map([](double number) { return Value(number); }).value_or(guessValue(text));
    if (spelling == Spelling::Name && std::holds_alternative<QString>(value))
        return operandNaming(text.contains('.') ? text.trimmed() : UserVariables::fullName(text.trimmed()));
    constexpr std::array members{"text", "number", "bool"};
    return Json{{members.at(value.index()), toJson(value)}};
}

TextField* operandField(const Fields& fields, const QString& name, const Place& place, Spelling spelling,
                        const QString& placeholder)
{
    return fields.custom(name, place, textOfOperand(fields.draft().at(place), spelling),
                         [spelling](const QString& text) { return operandFromText(text, spelling); },
                         {placeholder, spelling == Spelling::Name ? Syntax::VariableName : Syntax::Template});
}

} // namespace qd
