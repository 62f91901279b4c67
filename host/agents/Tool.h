#pragma once

#include "host/base/Field.h"
#include "host/catalogue/Catalogue.h"
#include "host/deck/Deck.h"

#include <variant>

namespace qd {

struct Parameter {
    std::string_view name;
    std::string_view type; ///< A JSON Schema type.
    bool isRequired = false;
    std::string_view description;
    std::vector<std::string_view> choices;
};

struct ToolContext {
    const Deck& deck;
    const Catalogue& catalogue;
};

struct Edited {
    Deck deck;
    Json report = Json::object(); ///< The tool's result, to which the new `rev` is added.
};

/// One MCP tool. Its schema, its argument check and its behaviour all come from this entry.
struct Tool {
    using Reader = Result<JsonText> (*)(const ToolContext&, const Field& arguments);
    /// Goes through the write path, which also reads its `rev` argument.
    using Editor = Result<Edited> (*)(const ToolContext&, const Field& arguments);

    std::string_view name;
    std::string_view description;
    std::vector<Parameter> parameters;
    std::variant<Reader, Editor> handler;
    bool isDestructive = false;

    /// The entry in `tools/list`.
    Json definition() const;
    /// Refuses unknown arguments and values outside a parameter's choices. Runs inside `readJson`.
    void checkArguments(const Field& arguments) const;
};

std::vector<Tool> readingTools();
std::vector<Tool> editingTools();

} // namespace qd
