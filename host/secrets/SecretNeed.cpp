#include "host/secrets/SecretNeed.h"

namespace qd {

SecretNeed needFor(const ArgumentSpec& secret, const ActionSpec& action, const DoAction& call)
{
    if (std::ranges::none_of(action.arguments, &ArgumentSpec::takesPieces)) {
        return secret.isRequired && isBlank(secret.defaultValue) ? SecretNeed::Required
                                                                 : SecretNeed::Optional;
    }
    const auto hasPlaceholder = [&](const std::pair<QString, Operand>& argument) {
        const Operand& operand = argument.second;
        const auto* text = std::get_if<Template>(&operand.source);
        const QString written = text              ? text->source()
                                : operand.fixed() ? exactText(*operand.fixed())
                                                  : QString();
        return written.contains('{' + secret.name + '}') || written.contains('{' + secret.name + ":base64}");
    };
    return std::ranges::any_of(call.arguments, hasPlaceholder) ? SecretNeed::Required : SecretNeed::None;
}

} // namespace qd
