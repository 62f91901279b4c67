#pragma once

#include "host/advice/Adviser.h"
#include "host/agents/ToolOutput.h"
#include "host/base/Background.h"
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

inline const Parameter revParameter{"rev", "integer", true, "The rev from your last read or write."};
inline const Parameter widgetIdParameter{"widgetId", "string", true, "An id from deck_overview."};

/// The engine is const, so that no tool can press a key, run an action or read a secret.
struct ToolContext {
    const Deck& deck;
    const Engine& engine;
    Background& background;
};

struct Edited {
    /// The tool's result, to which the new revision is added. It is made once the whole write is saved.
    using Report = std::function<Json(Adviser&)>;

    Deck deck;
    Report report = [](Adviser&) { return Json::object(); };
};

/// One MCP tool. Its schema, its argument check and its behaviour all come from this entry.
/// Handlers run inside `readJson`.
struct Tool {
    using Reader = Result<JsonText> (*)(const ToolContext&, const Field& arguments);
    /// Its cost can grow with the deck, so with a large one it runs in the background.
    using DeckReader = Result<JsonText> (*)(const Deck&, const Field& arguments);
    /// For one that answers later, or with more than JSON. The arguments and the deck last only until it
    /// returns.
    using SlowReader = void (*)(const ToolContext&, const Field& arguments, const Callback<ToolOutput>& done);
    /// Goes through the write path, which also reads its revision argument. So does an undo or a redo.
    using Editor = Result<Edited> (*)(const ToolContext&, const Field& arguments);

    std::string_view name;
    std::string_view description;
    std::vector<Parameter> parameters;
    std::variant<Reader, DeckReader, SlowReader, Editor, WriteKind> handler;
    bool isDestructive = false;
    Document document = Document::Deck;

    bool writes() const
    {
        return std::holds_alternative<Editor>(handler) || std::holds_alternative<WriteKind>(handler);
    }
    const char* revisionName() const { return document == Document::Deck ? "rev" : "automationsRev"; }

    /// The entry in `tools/list`.
    Json definition() const;
    /// Refuses unknown arguments and values outside a parameter's choices. Runs inside `readJson`.
    void checkArguments(const Field& arguments) const;
};

std::vector<Tool> readingTools();
std::vector<Tool> catalogueTools();
std::vector<Tool> previewTools();
/// Those that a batch can hold.
std::vector<Tool> editingTools();
std::vector<Tool> batchTools();
std::vector<Tool> historyTools();
std::vector<Tool> automationTools();

} // namespace qd
