#include "host/expressions/Expression.h"

#include "host/base/Overloaded.h"

#include <QVarLengthArray>

namespace qd {

MaybeValue Expression::evaluate(const Scope& scope) const
{
    qsizetype charactersLeft = maxHandledCharacters;
    return evaluate(scope, charactersLeft);
}

MaybeValue Expression::evaluate(const Scope& scope, qsizetype& charactersLeft) const
{
    MaybeValue value = match(
        node, [](const Value& constant) { return MaybeValue(constant); },
        [&](const Name& variable) { return scope(variable.name); },
        [&](const Call& call) {
            QVarLengthArray<MaybeValue, 3> values;
            for (const Expression& operand : call.operands)
                values.append(operand.evaluate(scope, charactersLeft));
            return charactersLeft < 0 ? std::nullopt
                                      : call.function->apply({values.constData(), call.operands.size()});
        });
    charactersLeft -= lengthOf(value);
    return charactersLeft < 0 ? std::nullopt : std::move(value);
}

void Expression::collectNames(QStringList& names) const
{
    if (const auto* variable = std::get_if<Name>(&node)) {
        names << variable->name;
    } else if (const auto* call = std::get_if<Call>(&node)) {
        for (const Expression& operand : call->operands)
            operand.collectNames(names);
    }
}

Result<> checkExpressionLength(const QString& source)
{
    if (source.size() <= maxExpressionBytes && source.toUtf8().size() <= maxExpressionBytes)
        return {};
    return fail(Fault::Invalid,
                Text::tr("A template or an expression may have %1 bytes.").arg(maxExpressionBytes));
}

} // namespace qd
