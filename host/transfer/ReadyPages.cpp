#include "host/transfer/ReadyPages.h"

#include "host/deck/Members.h"
#include "host/deck/WidgetJson.h"
#include "host/editing/Lighting.h"

namespace qd {
namespace {

constexpr const char* warningRed = "#b91c1c";

/// Fills the usual grid. No key launches or types, so none is a precedent for an agent.
class PageMaker {
public:
    PageMaker(const Catalogue& catalogue, const QString& id, const Text& name)
        : m_catalogue(catalogue)
        , m_page{id, name.translated()}
    {
    }

    /// Whatever its action gives a key, such as a light, comes by itself. `more` is a JSON Merge Patch.
    void key(QRect cells, const Text& label, const char* icon, const Json& step,
             const Json& more = Json::object())
    {
        Json json{{"type", buttonTypeName}, {"props", {{"label", label.translated()}, {"icon", icon}}}};
        if (!step.is_null())
            json["flows"] = Json::array({flow({{"gesture", gestureNames.front()}}, step)});
        add(cells, json, more);
    }

    /// One whose light is a warning, with another icon.
    void redKey(QRect cells, const Text& label, const char* icon, const char* iconWhenOn,
                const Text& labelWhenOn, const Json& step, const Json& more = Json::object())
    {
        key(cells, label, icon, step, more);
        Json json = Json::parse(m_page.widgets.takeLast().stored());
        json["states"]["looks"][1].update({{"icon", iconWhenOn}, {"bgColor", warningRed}});
        if (!labelWhenOn.isEmpty())
            json["states"]["looks"][1]["label"] = labelWhenOn.translated();
        m_page.widgets << readWidget(json).value();
    }

    void slider(QRect cells, const Text& label, const char* icon, Json step,
                const Json& more = Json::object())
    {
        step["args"]["percent"] = {{"input", "value"}};
        add(cells,
            {{"type", sliderTypeName},
             {"props", {{"label", label.translated()}, {"icon", icon}, {"bgColor", "#1e40af"}}},
             {"slider", {{"step", 1}}},
             {"flows", Json::array({flow({{"value", Json::object()}}, step)})}},
            more);
    }

    /// It turns red while `alarm` holds.
    void gauge(QRect cells, const Text& label, const char* icon, const QString& reading,
               const char* alarm = nullptr)
    {
        Json more = showing(label.translated() + '\n' + reading);
        if (alarm) {
            more["states"] = {{"looks", Json::array({{{"id", "alarm"}, {"bgColor", warningRed}}})},
                              {"rules", Json::array({{{"when", alarm}, {"state", "alarm"}}})}};
        }
        key(cells, label, icon, {}, more);
    }

    static Json showing(const QString& labelTemplate)
    {
        return {{"props", {{"labelTemplate", labelTemplate}}}};
    }

    static Json flow(const Json& trigger, const Json& step)
    {
        return {{"trigger", trigger}, {"blocks", Json::array({step})}};
    }

    DeckFile finish() const
    {
        return {DeckFile::Scope::Page, {{{}, {}, usualGrid, {std::make_shared<Page>(m_page)}}}};
    }

private:
    void add(QRect cells, Json json, const Json& more)
    {
        json.update({{"id", m_page.id + '-' + QString::number(m_page.widgets.size() + 1)},
                     {"col", cells.x()},
                     {"row", cells.y()},
                     {"w", cells.width()},
                     {"h", cells.height()}});
        json.merge_patch(more);
        const ActionLookup lookUp = [this](const DoAction& call) {
            return m_catalogue.action(call.provider, call.action);
        };
        m_page.widgets
            << readWidget(withPartsFromAction(json, *readWidget(json).value(), nullptr, lookUp)).value();
    }

    const Catalogue& m_catalogue;
    Page m_page;
};

Json calling(const char* provider, const char* action, const Json& arguments = Json::object())
{
    return {{"block", "doAction"}, {"plugin", provider}, {"action", action}, {"args", arguments}};
}

QRect cellAt(int column, int row)
{
    return {column, row, 1, 1};
}

/// The time while `running` holds, and else the label.
Json timeWhile(const char* running, const char* time, const Text& label)
{
    return PageMaker::showing(QString("{{if(%1, %2, \"%3\")}}").arg(running, time, label.translated()));
}

void addMicrophoneKey(PageMaker& page, QRect cells)
{
    const Text label = Text::tr("Microphone");
    page.redKey(cells, label, "microphone", "microphone-off", Text::tr("%1 off").arg(label),
                calling("system", "toggle_input_mute"));
}

void addSpeakerKey(PageMaker& page, QRect cells)
{
    const Text label = Text::tr("Sound");
    page.redKey(cells, label, "volume-high", "volume-off", Text::tr("%1 off").arg(label),
                calling("system", "toggle_mute"));
}

DeckFile streamingPage(const Catalogue& catalogue, QList<Choice> scenes)
{
    // The latter would be taken for a template.
    scenes.removeIf([](const Choice& scene) {
        return scene.value.size() > maxNameLength || scene.value.contains(u"{{");
    });
    PageMaker page(catalogue, "streaming", Text::tr("Streaming"));
    for (int column = 0; column < std::min<qsizetype>(scenes.isEmpty() ? 2 : scenes.size(), usualGrid.cols);
         ++column) {
        const QString scene = scenes.value(column).value;
        page.key(cellAt(column, 0), scene.isEmpty() ? Text::tr("Choose a scene") : Text(scene), "movie",
                 calling("obs", "set_scene",
                         scene.isEmpty() ? Json::object() : Json{{"scene", {{"text", scene}}}}));
    }
    page.redKey(cellAt(0, 1), Text::tr("Go live"), "radio-tower", "radio-tower", {},
                calling("obs", "toggle_streaming"),
                timeWhile("obs.streaming", "obs.stream_time", Text::tr("Go live")));
    page.redKey(cellAt(1, 1), Text::tr("Record"), "record", "stop", {}, calling("obs", "toggle_recording"),
                timeWhile("obs.recording", "obs.record_time", Text::tr("Record")));
    page.key(cellAt(2, 1), Text::tr("Pause recording"), "pause", calling("obs", "toggle_recording_pause"));
    page.key(cellAt(3, 1), Text::tr("Save replay"), "replay", calling("obs", "save_replay"));
    addMicrophoneKey(page, cellAt(0, 2));
    page.key(cellAt(1, 2), Text::tr("Virtual camera"), "webcam", calling("obs", "toggle_virtual_camera"));
    page.slider({2, 2, 2, 1}, Text::tr("Volume"), "volume-high", calling("system", "set_volume"));
    return page.finish();
}

DeckFile meetingPage(const Catalogue& catalogue)
{
    PageMaker page(catalogue, "meeting", Text::tr("Meeting"));
    addMicrophoneKey(page, {0, 0, 2, 2});
    const auto muting = [](const char* isMuted) {
        return calling("system", "set_input_muted", {{"muted", {{"text", isMuted}}}});
    };
    const auto gesture = [](Gesture which) {
        return Json{{"gesture", gestureNames.at(static_cast<std::size_t>(which))}};
    };
    page.key(cellAt(2, 0), Text::tr("Hold to talk"), "voice", {},
             {{"props", {{"bgColor", "#15803d"}}},
              {"flows", Json::array({PageMaker::flow(gesture(Gesture::HoldStart), muting("false")),
                                     PageMaker::flow(gesture(Gesture::HoldEnd), muting("true"))})}});
    addSpeakerKey(page, cellAt(3, 0));
    const Json timer{{"name", {{"text", "meeting"}}}};
    Json toggle = calling("timer", "toggle", timer);
    toggle["args"]["minutes"] = {{"number", 30}};
    page.key(cellAt(2, 1), Text::tr("Timer"), "timer", {},
             {{"props", {{"labelTemplate", "{{timer.meeting.remaining | duration | default(\"30:00\")}}"}}},
              {"flows", Json::array({PageMaker::flow(gesture(Gesture::ShortPress), toggle),
                                     PageMaker::flow(gesture(Gesture::LongPress),
                                                     calling("timer", "reset", timer))})}});
    page.key(cellAt(3, 1), Text::tr("Time"), "clock", {}, PageMaker::showing("{{time.hhmm}}"));
    page.slider({0, 2, 2, 1}, Text::tr("Microphone"), "microphone", calling("system", "set_input_volume"));
    page.slider({2, 2, 2, 1}, Text::tr("Volume"), "volume-high", calling("system", "set_volume"));
    return page.finish();
}

DeckFile musicPage(const Catalogue& catalogue)
{
    PageMaker page(catalogue, "music", Text::tr("Music"));
    page.key(
        {0, 0, 3, 1}, Text::tr("Now playing"), "music", {},
        {{"props",
          {{"bgColor", "#9d174d"},
           {"labelTemplate",
            QString("{{media.current.title | default(\"%1\")}}\n{{media.current.artist | default(\"\")}}")
                .arg(Text::tr("Nothing is playing").translated())}}}});
    page.key(cellAt(0, 1), Text::tr("Previous track"), "skip-previous", calling("media", "previous"));
    page.key(cellAt(1, 1), Text::tr("Play or pause"), "play-pause", calling("media", "play_pause"));
    page.key(cellAt(2, 1), Text::tr("Next track"), "skip-next", calling("media", "next"));
    page.key(cellAt(0, 2), Text::tr("Shuffle"), "shuffle-variant", calling("media", "toggle_shuffle"));
    page.slider({1, 2, 2, 1}, Text::tr("Position"), "ray-vertex", calling("media", "seek_percent"),
                {{"slider", {{"variable", "media.current.progress"}}}});
    page.slider({3, 0, 1, 2}, Text::tr("Volume"), "volume-high", calling("system", "set_volume"));
    addSpeakerKey(page, cellAt(3, 2));
    return page.finish();
}

DeckFile systemMonitorPage(const Catalogue& catalogue)
{
    PageMaker page(catalogue, "monitor", Text::tr("System monitor"));
    page.gauge({0, 0, 2, 1}, Text::tr("Processor"), "chip", "{{system.cpu.usage | pct}}",
               "system.cpu.usage > 90");
    page.gauge({2, 0, 2, 1}, Text::tr("Memory"), "memory",
               "{{sensors.memory.used_gb | round(1)}} / {{sensors.memory.total_gb | round}} GB",
               "sensors.memory.used > 90");
    page.gauge(cellAt(0, 1), Text::tr("Download"), "download", "{{sensors.network.down | bytes}}/s");
    page.gauge(cellAt(1, 1), Text::tr("Upload"), "upload", "{{sensors.network.up | bytes}}/s");
    page.gauge({2, 1, 2, 1}, Text::tr("Free on disk"), "harddisk", "{{sensors.disk.free_gb | round}} GB",
               "sensors.disk.used > 95");
    page.gauge(cellAt(0, 2), Text::tr("Graphics"), "monitor", "{{sensors.gpu.usage | pct}}");
    page.gauge(cellAt(1, 2), Text::tr("Battery"), "battery", "{{sensors.battery.level | pct}}",
               "sensors.battery.level < 15");
    page.gauge({2, 2, 2, 1}, Text::tr("Up for"), "clock", "{{sensors.uptime | duration}}");
    return page.finish();
}

} // namespace

DeckFile readyPage(ReadyPage which, const Catalogue& catalogue, const QList<Choice>& scenes)
{
    switch (which) {
    case ReadyPage::Streaming:
        return streamingPage(catalogue, scenes);
    case ReadyPage::Meeting:
        return meetingPage(catalogue);
    case ReadyPage::Music:
        return musicPage(catalogue);
    case ReadyPage::SystemMonitor:
        return systemMonitorPage(catalogue);
    }
    Q_UNREACHABLE();
}

} // namespace qd
