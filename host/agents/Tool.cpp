#include "host/agents/Tool.h"

#include <QVarLengthArray>

namespace qd {

Json Tool::definition() const
{
    Json properties = Json::object();
    Json required = Json::array();
    for (const Parameter& parameter : parameters) {
        Json& property =
            properties[parameter.name] = {{"type", parameter.type}, {"description", parameter.description}};
        if (!parameter.choices.empty())
            property["enum"] = parameter.choices;
        if (parameter.type == "array") // Some clients refuse an array without its items.
            property["items"] = {{"type", "object"}};
        if (parameter.isRequired)
            required.push_back(parameter.name);
    }
    const bool isReadOnly = !writes();
    return {
        {"name", name},
        {"description", description},
        {"inputSchema",
         {{"type", "object"},
          {"properties", properties},
          {"required", required},
          {"additionalProperties", false}}},
        {"annotations",
         {{"readOnlyHint", isReadOnly},
          {"destructiveHint", isDestructive},
          {"idempotentHint", isReadOnly},
          {"openWorldHint", false}}},
    };
}

void Tool::checkArguments(const Field& arguments) const
{
    QVarLengthArray<std::string_view, 8> names;
    for (const Parameter& parameter : parameters)
        names.append(parameter.name);
    arguments.allowOnly(std::span(names.constData(), names.size()));
    for (const Parameter& parameter : parameters) {
        if (!parameter.choices.empty() && arguments[parameter.name])
            arguments[parameter.name].choice(parameter.choices);
    }
}

} // namespace qd
