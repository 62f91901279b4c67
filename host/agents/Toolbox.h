#pragma once

#include "host/agents/Tool.h"

namespace qd {

/// Runs the tools against the live deck. Each `done` may run before the call returns.
class Toolbox {
public:
    Toolbox(DeckEditor& editor, const Engine& engine);

    const Tool* find(std::string_view name) const;
    Json definitions() const;

    void read(const Tool& tool, const Json& arguments, const Callback<JsonText>& done) const;
    void edit(const Tool& tool, Json arguments, WriteId id, const Author& agent,
              const Callback<JsonText>& done);

private:
    ToolContext contextFor(const Deck& deck) const;

    DeckEditor& m_editor;
    const Engine& m_engine;
    std::vector<Tool> m_tools;
};

} // namespace qd
