#include "host/runtime/Conditions.h"

#include "host/flows/Descriptions.h"

namespace qd {
namespace {

Result<Truth> evaluateComparison(const Condition& condition, const OperandReader& read)
{
    const MaybeValue left = read(condition.left);
    const MaybeValue right = read(condition.right);
    if (!left || !right)
        return Truth{std::nullopt, describe(left ? condition.right : condition.left)};
    const auto cannot = [&](const Text& why) {
        return fail(Fault::Failed, Text::tr("Cannot check %1: %2").arg(inQuotes(describe(condition)), why));
    };
    if (left->index() != right->index()) {
        return cannot(Text::tr("one side is of the kind %1 and the other of the kind %2.")
                          .arg(QString::fromUtf8(variableKindNames.at(left->index())),
                               QString::fromUtf8(variableKindNames.at(right->index()))));
    }
    switch (condition.test) {
    case Condition::Test::Equal:
        return Truth{left == right};
    case Condition::Test::NotEqual:
        return Truth{left != right};
    case Condition::Test::Contains:
        if (kindOf(*left) != VariableKind::Text)
            return cannot(Text::tr("only text contains anything."));
        return Truth{std::get<QString>(*left).contains(std::get<QString>(*right))};
    default:
        if (kindOf(*left) != VariableKind::Number)
            return cannot(Text::tr("only numbers are greater or less."));
        return Truth{holds(static_cast<Comparison>(condition.test),
                           std::get<double>(*left) <=> std::get<double>(*right))};
    }
}

} // namespace

Result<Truth> evaluate(const Condition& condition, const OperandReader& read)
{
    if (condition.kind == Condition::Kind::Compare)
        return evaluateComparison(condition, read);
    if (condition.kind == Condition::Kind::Not) {
        return evaluate(condition.parts.front(), read).map([](const Truth& truth) {
            return truth.value ? Truth{!*truth.value} : truth;
        });
    }
    const bool decisive = condition.kind == Condition::Kind::Any;
    Truth sofar{!decisive};
    for (const Condition& part : condition.parts) {
        Result<Truth> truth = evaluate(part, read);
        if (!truth || truth->value == decisive)
            return truth;
        if (!truth->value && sofar.value)
            sofar = *truth;
    }
    return sofar;
}

} // namespace qd
