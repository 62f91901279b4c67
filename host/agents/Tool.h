#pragma once

#include "host/base/Field.h"
#include "host/runtime/Engine.h"

#include <variant>

namespace qd {

struct Parameter {
    std::string_view name;
    std::string_view type; ///< A JSON Schema type. An array is of objects.
    bool isRequired = false;
    std::string_view description;
    std::vector<std::string_view> choices;
};

/// All const, so that no tool can press a key or run an action.
struct ToolContext {
    const Deck& deck;
    const Catalogue& catalogue;
    const Variables& variables;
    const Keys& keys;
};

struct Edited {
    Deck deck;
    Json report = Json::object(); ///< The tool's result, to which the new revision is added.
};

/// One MCP tool. Its schema, its argument check and its behaviour all come from this entry.
/// Handlers run inside `readJson`.
struct Tool {
    using Reader = Result<JsonText> (*)(const ToolContext&, const Field& arguments);
    /// For one that may have to wait for a provider. The arguments and the deck last only until it returns.
    using SlowReader = void (*)(const ToolContext&, const Field& arguments, const Callback<JsonText>& done);
    /// Goes through the write path, which also reads its revision argument.
    using Editor = Result<Edited> (*)(const ToolContext&, const Field& arguments);

    std::string_view name;
    std::string_view description;
    std::vector<Parameter> parameters;
    std::variant<Reader, SlowReader, Editor> handler;
    bool isDestructive = false;
    Document document = Document::Deck;

    bool isEditor() const { return std::holds_alternative<Editor>(handler); }
    const char* revisionName() const { return document == Document::Deck ? "rev" : "automationsRev"; }

    /// The entry in `tools/list`.
    Json definition() const;
    /// Refuses unknown arguments and values outside a parameter's choices. Runs inside `readJson`.
    void checkArguments(const Field& arguments) const;
};

std::vector<Tool> readingTools();
std::vector<Tool> catalogueTools();
std::vector<Tool> previewTools();
std::vector<Tool> editingTools();
std::vector<Tool> automationTools();

} // namespace qd
