#include "host/agents/Toolbox.h"

namespace qd {

Toolbox::Toolbox(DeckEditor& editor, const Engine& engine) : m_editor(editor), m_engine(engine)
{
    for (const auto family : {readingTools, catalogueTools, previewTools, editingTools, automationTools})
        std::ranges::move(family(), std::back_inserter(m_tools));
}

const Tool* Toolbox::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_tools, name, &Tool::name);
    return found == m_tools.end() ? nullptr : &*found;
}

Json Toolbox::definitions() const
{
    Json list = Json::array();
    for (const Tool& tool : m_tools)
        list.push_back(tool.definition());
    return list;
}

ToolContext Toolbox::contextFor(const Deck& deck) const
{
    return {deck, m_engine.catalogue, m_engine.variables, m_engine.keys};
}

void Toolbox::read(const Tool& tool, const Json& arguments, const Callback<JsonText>& done) const
{
    const Result<> understood = readJson<void>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        if (const auto* reader = std::get_if<Tool::Reader>(&tool.handler))
            return done((*reader)(contextFor(m_editor.deck()), field));
        std::get<Tool::SlowReader>(tool.handler)(contextFor(m_editor.deck()), field, done);
    });
    if (!understood)
        done(fail(understood.error()));
}

void Toolbox::edit(const Tool& tool, Json arguments, WriteId id, const Author& agent,
                   const Callback<JsonText>& done)
{
    const auto rev = readJson<qint64>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        return field[tool.revisionName()].integer();
    });
    if (!rev)
        return done(fail(rev.error()));

    const auto report = std::make_shared<Json>();
    auto apply = [this, &tool, arguments = std::move(arguments), report](const Deck& deck) {
        const auto edit = [&](const Field& field) {
            return std::get<Tool::Editor>(tool.handler)(contextFor(deck), field);
        };
        return readJson<Edited>(arguments, edit).map([&](const Edited& edited) {
            *report = edited.report;
            return edited.deck;
        });
    };
    const auto answer = [&tool, report, done](const Result<Deck>& saved) {
        if (!saved) {
            return done(
                fail(saved.error().fault, Text::tr("%1 Nothing was changed.").arg(saved.error().message)));
        }
        (*report)[tool.revisionName()] =
            tool.document == Document::Deck ? saved->rev() : saved->revisions().automations;
        done(report->dump());
    };
    m_editor.submit({id, agent, tool.document, *rev, std::move(apply), answer});
}

} // namespace qd
