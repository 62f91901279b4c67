#include "host/agents/Toolbox.h"

#include "host/editing/Summary.h"

namespace qd {
namespace {

/// Writing out less takes under a millisecond.
constexpr qint64 weightOfALargeDeck = 1024 * 1024;
constexpr qsizetype pagesOfALargeDeck = 500;

Result<ToolOutput> asOutput(const Result<JsonText>& json)
{
    return json.map([](const JsonText& text) { return ToolOutput::ofJson(text); });
}

} // namespace

Toolbox::Toolbox(DeckEditor& editor, const Engine& engine) : m_editor(editor), m_engine(engine)
{
    for (const auto family : {readingTools, catalogueTools, previewTools, editingTools, batchTools,
                              historyTools, automationTools})
        std::ranges::move(family(), std::back_inserter(m_tools));
}

const Tool* Toolbox::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_tools, name, &Tool::name);
    return found == m_tools.end() ? nullptr : &*found;
}

const JsonText& Toolbox::listing()
{
    if (m_listing.empty()) {
        Json definitions = Json::array();
        for (const Tool& tool : m_tools)
            definitions.push_back(tool.definition());
        m_listing = Json{{"tools", definitions}}.dump();
    }
    return m_listing;
}

void Toolbox::read(const Tool& tool, Json arguments, const Callback<ToolOutput>& done)
{
    const ToolContext context{m_editor.deck(), m_engine, m_background};
    const Result<> understood = readJson<void>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        if (const auto* reader = std::get_if<Tool::Reader>(&tool.handler))
            return done(asOutput((*reader)(context, field)));
        if (const auto* reader = std::get_if<Tool::SlowReader>(&tool.handler))
            return (*reader)(context, field, done);
        const auto job = [reader = std::get<Tool::DeckReader>(tool.handler), deck = context.deck, arguments] {
            return asOutput(
                readJson<JsonText>(arguments, [&](const Field& given) { return reader(deck, given); }));
        };
        if (context.deck.weight() < weightOfALargeDeck && context.deck.pageCount() < pagesOfALargeDeck)
            return done(job());
        m_background.run<ToolOutput>(job, done);
    });
    if (!understood)
        done(fail(understood.error()));
}

void Toolbox::write(const Tool& tool, Json arguments, WriteId id, const Author& agent,
                    const Callback<ToolOutput>& done)
{
    const auto rev = readJson<qint64>(arguments, [&](const Field& field) {
        tool.checkArguments(field);
        return field[tool.revisionName()].integer();
    });
    if (!rev)
        return done(fail(rev.error()));

    const auto report = std::make_shared<Edited::Report>();
    Write write{id, agent, tool.document, *rev};
    if (const auto* editor = std::get_if<Tool::Editor>(&tool.handler)) {
        write.edit = [this, editor, arguments = std::move(arguments), report](const Deck& deck) {
            const auto edit = [&](const Field& field) {
                return (*editor)({deck, m_engine, m_background}, field);
            };
            return readJson<Edited>(arguments, edit).map([&](const Edited& edited) {
                *report = edited.report;
                return edited.deck;
            });
        };
    } else {
        write.kind = std::get<WriteKind>(tool.handler);
        // It may have been somebody else's change.
        *report = [before = m_editor.deck()](Adviser& adviser) {
            const Deck& now = adviser.deck();
            return Json{
                {"summary", describeSummary(summarise(before, now, changesBetween(before, now))).english()}};
        };
    }
    write.done = [this, &tool, report, done](const Result<Deck>& saved) {
        if (!saved) {
            return done(
                fail(saved.error().fault, Text::tr("%1 Nothing was changed.").arg(saved.error().message)));
        }
        Adviser adviser(m_engine);
        Json result = (*report)(adviser);
        result[tool.revisionName()] =
            tool.document == Document::Deck ? saved->rev() : saved->revisions().automations;
        done(ToolOutput::ofJson(result.dump()));
    };
    m_editor.submit(std::move(write));
}

} // namespace qd
