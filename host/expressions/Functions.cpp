#include "host/expressions/Functions.h"

#include "host/expressions/Formats.h"

#include <cmath>

namespace qd {
namespace {

using Operands = Function::Operands;

/// Lifts a function of numbers, so that anything else among its operands makes the result unset.
template <auto calculate>
MaybeValue onNumbers(Operands operands)
{
    std::array<double, 3> numbers{};
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const auto number = numberIn(operands[i]);
        if (!number)
            return std::nullopt;
        numbers.at(i) = *number;
    }
    const auto result = calculate(numbers[0], numbers[1], numbers[2]);
    if constexpr (std::is_same_v<decltype(result), const double>) {
        return ifFinite(result);
    } else {
        return result;
    }
}

template <auto change>
MaybeValue onText(Operands operands)
{
    return operands[0] ? MaybeValue(change(displayText(operands[0]))) : std::nullopt;
}

template <Comparison comparison>
MaybeValue comparing(Operands operands)
{
    return compareLoosely(operands[0], comparison, operands[1]);
}

MaybeValue operandOr(Operands operands, std::size_t index, const Value& fallback)
{
    return index < operands.size() ? operands[index] : fallback;
}

int decimalsFrom(double given)
{
    constexpr double mostDecimals = 10;
    return static_cast<int>(std::clamp(given, 0.0, mostDecimals));
}

MaybeValue addOrJoin(Operands operands)
{
    const auto isWords = [](const MaybeValue& value) {
        return std::holds_alternative<QString>(*value) && !numberIn(value);
    };
    if (operands[0] && operands[1] && std::ranges::any_of(operands, isWords))
        return displayText(operands[0]) + displayText(operands[1]);
    return onNumbers<[](double a, double b, double) { return a + b; }>(operands);
}

MaybeValue currency(Operands operands)
{
    const auto amount = numberIn(operands[0]);
    const MaybeValue code = operandOr(operands, 1, QString());
    const auto decimals = numberIn(operandOr(operands, 2, 2.0));
    if (!amount || !code || !decimals)
        return std::nullopt;
    return currencyText(*amount, displayText(code), decimalsFrom(*decimals));
}

MaybeValue withSign(Operands operands)
{
    const auto number = numberIn(operands[0]);
    if (!number)
        return std::nullopt;
    // From the text, so that the decimals of an earlier `round` stay.
    QString text = displayText(operands[0]).trimmed();
    return *number > 0 && !text.startsWith('+') ? '+' + text : text.replace('-', "−");
}

MaybeValue truncated(Operands operands)
{
    const auto length = numberIn(operands[1]);
    if (!operands[0] || !length)
        return std::nullopt;
    return shortenedTo(displayText(operands[0]), static_cast<qsizetype>(std::clamp(*length, 1.0, 1e9)));
}

MaybeValue asTime(Operands operands)
{
    const MaybeValue format = operandOr(operands, 1, QString());
    return operands[0] && format ? timeText(*operands[0], displayText(format)) : std::nullopt;
}

/// The operands are the input, then keys and results in turn, and last perhaps the result for `_`.
MaybeValue mapped(Operands operands)
{
    if (!operands[0])
        return std::nullopt;
    for (std::size_t key = 1; key + 1 < operands.size(); key += 2) {
        if (compareLoosely(operands[0], Comparison::Equal, operands[key]))
            return operands[key + 1];
    }
    return operands.size() % 2 == 0 ? operands.back() : operands[0];
}

constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();

// clang-format off
const std::vector<Function> functions{
    {"round", 1, 2, onNumbers<[](double x, double d, double) { return decimalText(x, decimalsFrom(d)); }>},
    {"number", 1, 2, onNumbers<[](double x, double d, double) { return decimalText(x, decimalsFrom(d), true); }>},
    {"pct", 1, 2, onNumbers<[](double x, double d, double) { return decimalText(x, decimalsFrom(d)) + '%'; }>},
    {"temp", 1, 2, onNumbers<[](double x, double d, double) { return decimalText(x, decimalsFrom(d)) + "°"; }>},
    {"currency", 1, 3, currency},
    {"sign", 1, 1, withSign},
    {"duration", 1, 1, onNumbers<[](double x, double, double) { return durationText(x); }>},
    {"bytes", 1, 1, onNumbers<[](double x, double, double) { return bytesText(x); }>},
    {"time", 1, 2, asTime},
    {"abs", 1, 1, onNumbers<[](double x, double, double) { return std::abs(x); }>},
    {"floor", 1, 1, onNumbers<[](double x, double, double) { return std::floor(x); }>},
    {"ceil", 1, 1, onNumbers<[](double x, double, double) { return std::ceil(x); }>},
    {"clamp", 3, 3, onNumbers<[](double x, double lo, double hi) { return lo <= hi ? std::clamp(x, lo, hi) : NAN; }>},
    {"min", 2, 2, onNumbers<[](double a, double b, double) { return std::min(a, b); }>},
    {"max", 2, 2, onNumbers<[](double a, double b, double) { return std::max(a, b); }>},
    {"upper", 1, 1, onText<[](const QString& text) { return text.toUpper(); }>},
    {"lower", 1, 1, onText<[](const QString& text) { return text.toLower(); }>},
    {"trim", 1, 1, onText<[](const QString& text) { return text.trimmed(); }>},
    {"truncate", 2, 2, truncated},
    {"default", 2, 2, [](Operands x) { return x[0] ? x[0] : x[1]; }},
    {"map", 2, anyNumber, mapped},
    {"if", 3, 3, [](Operands x) { return isTruthy(x[0]) ? x[1] : x[2]; }},
};

const std::vector<Function> operators{
    {"||", 2, 2, [](Operands x) { return MaybeValue(isTruthy(x[0]) || isTruthy(x[1])); }},
    {"&&", 2, 2, [](Operands x) { return MaybeValue(isTruthy(x[0]) && isTruthy(x[1])); }},
    {"!", 1, 1, [](Operands x) { return MaybeValue(!isTruthy(x[0])); }},
    {"==", 2, 2, comparing<Comparison::Equal>},
    {"!=", 2, 2, comparing<Comparison::NotEqual>},
    {"<", 2, 2, comparing<Comparison::Less>},
    {"<=", 2, 2, comparing<Comparison::LessOrEqual>},
    {">", 2, 2, comparing<Comparison::Greater>},
    {">=", 2, 2, comparing<Comparison::GreaterOrEqual>},
    {"+", 2, 2, addOrJoin},
    {"-", 2, 2, onNumbers<[](double a, double b, double) { return a - b; }>},
    {"*", 2, 2, onNumbers<[](double a, double b, double) { return a * b; }>},
    {"/", 2, 2, onNumbers<[](double a, double b, double) { return b == 0 ? NAN : a / b; }>},
    {"%", 2, 2, onNumbers<[](double a, double b, double) { return std::fmod(a, b); }>},
    {"-", 1, 1, onNumbers<[](double x, double, double) { return -x; }>},
};
// clang-format on

} // namespace

const Function* findFunction(QStringView name)
{
    const auto found = std::ranges::find(functions, name.toString().toStdString(), &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

QStringList functionNames()
{
    QStringList names;
    for (const Function& function : functions)
        names << QString::fromUtf8(function.name);
    return names;
}

const Function& findOperator(std::string_view symbol, std::size_t operands)
{
    return *std::ranges::find_if(operators, [&](const Function& each) {
        return each.name == symbol && each.fewestOperands == operands;
    });
}

} // namespace qd
