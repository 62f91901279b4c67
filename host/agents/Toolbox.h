#pragma once

#include "host/agents/Tool.h"
#include "host/editing/DeckEditor.h"

namespace qd {

/// Runs the tools against the live deck.
class Toolbox {
public:
    Toolbox(DeckEditor& editor, const Catalogue& catalogue);

    const Tool* find(std::string_view name) const;
    Json definitions() const;

    Result<JsonText> read(const Tool& tool, const Json& arguments) const;
    /// `done` may run before this returns.
    void edit(const Tool& tool, Json arguments, WriteId id, const Author& agent,
              const Callback<JsonText>& done);

private:
    DeckEditor& m_editor;
    const Catalogue& m_catalogue;
    std::vector<Tool> m_tools;
};

} // namespace qd
