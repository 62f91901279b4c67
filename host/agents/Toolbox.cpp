#include "host/agents/Toolbox.h"

namespace qd {

Toolbox::Toolbox(DeckEditor& editor, const Catalogue& catalogue)
    : m_editor(editor)
    , m_catalogue(catalogue)
    , m_tools(readingTools())
{
    std::ranges::move(editingTools(), std::back_inserter(m_tools));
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

Result<JsonText> Toolbox::read(const Tool& tool, const Json& arguments) const
{
    return readJson<JsonText>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        return std::get<Tool::Reader>(tool.handler)({m_editor.deck(), m_catalogue}, field);
    });
}

void Toolbox::edit(const Tool& tool, Json arguments, WriteId id, const Author& agent,
                   const Callback<JsonText>& done)
{
    const auto rev = readJson<qint64>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        return field["rev"].integer();
    });
    if (!rev)
        return done(fail(rev.error()));

    const auto report = std::make_shared<Json>();
    auto apply = [this, &tool, arguments = std::move(arguments), report](const Deck& deck) {
        const auto editor = std::get<Tool::Editor>(tool.handler);
        return readJson<Edited>(arguments,
                                [&](const Field& field) {
                                    return editor({deck, m_catalogue}, field);
                                })
            .map([&](const Edited& edited) {
                *report = edited.report;
                return edited.deck;
            });
    };
    const auto answer = [report, done](const Result<Deck>& saved) {
        if (!saved) {
            return done(
                fail(saved.error().fault, Text::tr("%1 Nothing was changed.").arg(saved.error().message)));
        }
        (*report)["rev"] = saved->rev();
        done(report->dump());
    };
    m_editor.submit({id, agent, *rev, std::move(apply), answer});
}

} // namespace qd
