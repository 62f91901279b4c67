#pragma once

#include "host/agents/Tool.h"

namespace qd {

/// Runs the tools against the live deck. Each `done` may run before the call returns.
class Toolbox {
public:
    Toolbox(DeckEditor& editor, const Engine& engine);

    const Tool* find(std::string_view name) const;
    /// The result of `tools/list`.
    const JsonText& listing();

    void read(const Tool& tool, Json arguments, const Callback<ToolOutput>& done);
    void write(const Tool& tool, Json arguments, WriteId id, const Author& agent,
               const Callback<ToolOutput>& done);

private:
    DeckEditor& m_editor;
    const Engine& m_engine;
    std::vector<Tool> m_tools;
    JsonText m_listing;
    Background m_background{"tools"};
};

} // namespace qd
