#include "tests/support/Rig.h"

#include "host/editing/Edits.h"

#include <atomic>

namespace qd::test {

Rig::Written Rig::write(const char* tool, const Json& arguments, bool allows)
{
    const auto call = agent.beginWrite(tool, arguments);
    require(waitUntil([&] { return call->hasInput() || !questions().isEmpty(); }),
            "get an answer or a question");
    std::optional<ChangeQuestion> question;
    if (!questions().isEmpty()) {
        question = std::get<ChangeQuestion>(questions().first().subject);
        answer(allows);
    }
    return {ToolOutcome::of(call->response()), question};
}

QString Rig::add(const Json& widget)
{
    Written written = write("upsert_widget", {{"widget", widget}}, true);
    require(written.refusal.isEmpty(), qPrintable("add a widget. " + written.refusal));
    return written.value["widgetId"].get<QString>();
}

void Rig::automate(const QList<Json>& automations)
{
    const Written written = write("put_automations", documentOf(automations), true);
    require(written.refusal.isEmpty(), qPrintable("put automations. " + written.refusal));
}

Json Rig::savedWidget(const QString& id)
{
    const Deck saved = deck();
    return saved.findWidget(id) ? Json::parse(saved.findWidget(id)->widget.stored()) : Json();
}

void Rig::plant(const Json& widget)
{
    const auto isSaved = std::make_shared<std::atomic_bool>();
    onHost([&](Host& host) {
        DeckEditor& editor = host.editor();
        editor.submit(
            {.id = editor.newWriteId(),
             .rev = editor.deck().rev(),
             .edit = [widget](const Deck& deck) { return upsertWidget(deck, widget, {}).value().deck; },
             .done = [isSaved](const Result<Deck>& saved) { *isSaved = saved.has_value(); }});
    });
    require(waitUntil([&] { return isSaved->load(); }), "plant a widget");
}

void Rig::beginUndo()
{
    onHost([](Host& host) {
        DeckEditor& editor = host.editor();
        editor.submit({.id = editor.newWriteId(),
                       .rev = editor.deck().rev(),
                       .kind = WriteKind::Undo,
                       .done = [](const Result<Deck>&) {}});
    });
}

std::unique_ptr<HttpClient> Rig::beginPress(const QString& widgetId, const Json& body) const
{
    auto client = std::make_unique<HttpClient>(privatePort());
    HttpRequest request = pressRequest(widgetId);
    request.body = body;
    client->send(request);
    return client;
}

QString Rig::run(const QList<Json>& blocks)
{
    return press(add(merged(keyRunning(blocks), {{"id", "runner"}}))).text("error");
}

bool Rig::becomes(const char* name, const Json& value) const
{
    return waitUntil([&] { return variable(name) == value; });
}

void Rig::show()
{
    onHost([this](Host& host) {
        const auto keep = [this](const QList<KeyView>& keys) {
            for (const KeyView& key : keys)
                m_keys.insert(key.id, key);
            m_redraws += static_cast<int>(keys.size());
        };
        Surface& surface = host.windowSurface();
        QObject::connect(&surface, &Surface::keysChanged, &surface, keep);
        QObject::connect(&surface, &Surface::viewChanged, &surface,
                         [keep](const PageView& view) { keep(view.keys); });
        surface.setShown(true);
        surface.announce();
    });
    onHost([](Host&) {}); // As in `advance`: what that has queued comes before any answer from a plugin.
}

KeyView Rig::shown(const QString& widgetId)
{
    advance(Surface::frame);
    return onHost([&](Host&) { return m_keys.value(widgetId); });
}

int Rig::redraws()
{
    advance(Surface::frame);
    return onHost([this](Host&) { return m_redraws; });
}

} // namespace qd::test
