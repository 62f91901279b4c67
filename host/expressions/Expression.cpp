#include "host/expressions/Expression.h"

#include <QVarLengthArray>

namespace qd {

MaybeValue Expression::evaluate(const Scope& scope) const
{
    if (const auto* constant = std::get_if<Value>(&node))
        return *constant;
    if (const auto* variable = std::get_if<Name>(&node))
        return scope(variable->name);
    const Call& call = std::get<Call>(node);
    QVarLengthArray<MaybeValue, 3> values;
    for (const Expression& operand : call.operands)
        values.append(operand.evaluate(scope));
    return call.function->apply({values.constData(), call.operands.size()});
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
