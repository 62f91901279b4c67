#include "host/secrets/SecretSlot.h"

#include "host/base/Crypto.h"
#include "host/flows/Descriptions.h"

namespace qd {

SecretSlot::SecretSlot(const Owner& holder, const DoAction& action, const QString& argumentName)
    : owner(holder)
    , call(describe(action))
    , argument(argumentName)
{
    Json identity = Json::array(
        {holder.kind == Owner::Kind::Widget, holder.id, action.provider, action.action, argumentName});
    for (const auto& [name, operand] : action.arguments) {
        const Json value = operand.fixed() ? toJson(*operand.fixed()) : Json(describe(operand));
        identity.push_back(Json::array({name, operand.source.index(), value}));
    }
    id = idFor(identity);
}

SecretSlot SecretSlot::ofConnection(const QString& connectionId, const QString& name,
                                    const QString& destination, const QString& argumentName)
{
    SecretSlot slot;
    slot.id = idFor(Json::array({"connection", connectionId, destination, argumentName}));
    slot.owner = {Owner::Kind::Connection, connectionId, name};
    slot.call = destination;
    slot.argument = argumentName;
    return slot;
}

QString SecretSlot::idFor(const Json& identity)
{
    constexpr qsizetype hexDigitsOf128Bits = 32;
    return digestOf(identity.dump()).first(hexDigitsOf128Bits);
}

} // namespace qd
