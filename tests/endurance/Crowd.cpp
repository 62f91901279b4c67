#include "tests/endurance/Crowd.h"

#include "host/editing/History.h"
#include "host/plugins/diagnostics/PluginLogs.h"
#include "tests/endurance/Descendants.h"
#include "tests/endurance/Endurance.h"
#include "tests/support/OfferingPlugin.h"
#include "tests/support/PackageRig.h"

namespace qd::test {
namespace {

constexpr std::array pageIds{"home", "second", "third"};
constexpr int editedKeysOnAPage = 3;
constexpr std::array screens{QSize(390, 700), QSize(800, 480)};

QString installedId(int number)
{
    return QString("org.example.installed%1").arg(number);
}

QString developedId(int number)
{
    return QString("org.example.developed%1").arg(number);
}

Json accepted(const ToolOutcome& outcome)
{
    expect(outcome.refusal.isEmpty(), "An agent was refused: " + outcome.refusal);
    return outcome.value;
}

} // namespace

Crowd::Crowd(Program& program, quint32 seed) : m_program(program), m_random(seed)
{
    tieToThisProcess(program.process);
    installPlugins();
    program.start({});
    for (int number = 0; number < agentCount; ++number)
        m_agents.emplace_back(program, program.newAgentToken(QString("Agent %1").arg(number)));
    for (int number = 0; number < pluginsOfEachKind; ++number) {
        ScriptedPlugin& plugin = m_developed.emplace_back(program, developedId(number).toUtf8());
        const auto answer = [&](const char* call, const Json& data) {
            plugin.handlers[call] = [data = Json(data)](const Json&) { return data; };
        };
        answer("actions/describe", plugin.declared);
        answer("actions/execute", {{"accepted", false}});
        answer("variables/describe", {{"supportsCatalog", true}, {"supportsPush", true}});
        answer("variables/subscribe", {{"values", Json::array()}});
        answer("variables/get", numberReading(0));
        answer("variables/discover", {{"items", Json::array()}});
        plugin.enrolAndOpenSession();
        connect(plugin, false);
    }
    buildDeck();
    for (int number = 0; number < phoneCount; ++number)
        m_phones.emplace_back(program, anyOf(screens));
    // As the page does, or a slow moment would have them taken for gone.
    m_pings.callOnTimeout([this] {
        for (Phone& phone : m_phones)
            phone.send({{"type", "ping"}});
    });
    m_pings.start(1000);
    expect(waitUntil([] { return hasWindowTitled(".*Quarterdeck"); }), "There is no window.");
    const QString last = developedId(pluginsOfEachKind - 1);
    expect(m_phones.front().shows(last, "Key, 0"), "A plugin's value is not on show.");
    pushValues();
    expect(m_phones.front().shows(last, QString("Key, %1").arg(m_serial)), "A pushed value did not arrive.");
}

/// Headless, where nobody need consent.
void Crowd::installPlugins()
{
    m_program.storePlainDeck();
    m_program.start();
    for (int number = 0; number < pluginsOfEachKind; ++number) {
        const Finished install = m_program.install(Package().with({{"id", installedId(number)}}));
        expect(install.exitCode == 0, install.errors);
    }
    m_program.interrupt();
    expect(m_program.process.waitForExit() == 0, "It did not quit cleanly.");
}

/// Each development plugin has a key that shows its value, and each installed one a key that greets.
void Crowd::buildDeck()
{
    const McpCaller& agent = m_agents.front();
    accepted(agent.patch({operation("replace", "/profiles/0/grid/cols", 5)}));
    for (const char* pageId : {pageIds[1], pageIds[2]})
        accepted(agent.write("add_page", {{"pageId", pageId}}));
    const auto add = [&](int number, const QString& id, const Json& key) {
        accepted(agent.write("upsert_widget", {{"pageId", pageIds.at(number % pageIds.size())},
                                               {"widget", merged(key, {{"id", id}})}}));
    };
    for (int number = 0; number < pluginsOfEachKind; ++number) {
        const QString id = developedId(number);
        add(number, id,
            merged(keyRunning({actionBlock(id, "ring"), counting("rings")}),
                   {{"props", {{"labelTemplate", "{{" + id + ".item.level}}"}}}}));
        const Json greeting = doing(installedId(number) + ".greet", {{"name", QString(50, 'x')}});
        add(number, installedId(number),
            keyWith({onGesture("SHORT_PRESS", {greeting}),
                     onGesture("LONG_PRESS", {repeating(PluginLogs::maxLines / 2, {greeting})})}));
    }
    accepted(agent.put({automation("follow", whenChanged({"vars.rings"}), {counting("followed")}),
                        automation("tick", every(5), {counting("ticks")})}));
}

void Crowd::connect(ScriptedPlugin& plugin, bool resumes)
{
    plugin.socket.reset();
    expect(resumes || plugin.openSession().status == 201, plugin.id + " got no session.");
    const Json welcome = resumes ? plugin.resume() : plugin.hello();
    expect(welcome.is_object() && welcome["type"] == "session.welcome", plugin.id + " was not let back in.");
    expect(waitUntil([&] { return plugin.socket->states.contains("deck"); }), plugin.id + " is not online.");
}

void Crowd::fillRecords()
{
    for (int change = 0; change < History::maxEntries / 2; ++change) {
        edit();
        if (change % 20 == 0) // Or the plugins would be taken for gone.
            pushValues();
    }
    // A plugin may log only half a log's worth at once, and then again after a new start.
    for (int half = 0; half < 4; ++half) {
        for (int number = 0; number < pluginsOfEachKind; ++number)
            halfFillLogs(number);
    }
}

void Crowd::halfFillLogs(int number)
{
    HttpRequest request = m_program.pressRequest(installedId(number));
    request.body = {{"gesture", "GESTURE_LONG_PRESS"}};
    expect(fetch(m_program.privatePort(), request).status == 200, "A plugin did not greet.");
    restartInstalled(installedId(number), false);

    ScriptedPlugin& plugin = m_developed[number];
    connect(plugin, false);
    const Json event{{"level", "information"}, {"renderedMessage", "A line of the usual length."}};
    for (int batch = 0; batch < PluginLogs::maxLines / 2 / 50; ++batch)
        plugin.socket->send("log.publish", {{"events", Json(50, event)}});
    pushValues();
}

void Crowd::act()
{
    ++m_round;
    m_asking.reset();
    pushValues();
    edit();
    readAndPreview();
    hangUpInMidRequest();
    usePhones();
    if (m_round % 2 == 0) {
        ScriptedPlugin& plugin = m_developed[m_round / 2 % pluginsOfEachKind];
        const bool resumes = m_random.below(2) == 0;
        connect(plugin, resumes);
        press(plugin.id);
        ++tally[resumes ? "plugins' sessions resumed" : "plugins' sessions replaced"];
    }
    if (m_round % 4 == 1)
        crashInstalled();
    if (m_round % 4 == 3) {
        Phone& phone = anyOf(m_phones);
        expect(phone.connect(anyOf(screens)) && waitUntil([&] { return !phone.page.is_null(); }),
               "A device could not come back.");
        ++tally["devices dropped"];
    }
    if (m_round % 20 == 10) { // The prompt shows until the next round.
        m_asking = anyOf(m_agents).beginUpsert(launchKey(idleProgram));
        ++tally["requests for approval abandoned"];
    }
    m_program.process.readAll();
}

void Crowd::pushValues()
{
    for (const ScriptedPlugin& plugin : m_developed) {
        const Json values = Json::array({{{"id", "level"}, {"reading", numberReading(++m_serial)}}});
        plugin.socket->send(
            "host.invoke",
            {{"api", "variable-values"}, {"operation", "value"}, {"arguments", {{"values", values}}}});
        for (const Json& message : plugin.socket->drain())
            expect(!message.contains("error"), QString::fromStdString(message.dump()));
        ++tally["values pushed"];
    }
}

void Crowd::crashInstalled()
{
    // Every third time it is restarted by hand, before the supervisor would give up on it.
    const bool isKilled = m_crashes / pluginsOfEachKind % 3 != 2;
    restartInstalled(installedId(m_crashes++ % pluginsOfEachKind), isKilled);
    ++tally[isKilled ? "plugins killed" : "plugins restarted"];
}

void Crowd::restartInstalled(const QString& id, bool isKilled)
{
    const PluginTraces traces = tracesOf(m_program, id);
    const int launches = traces.launches();
    if (isKilled) {
        killProcess(traces.pid());
    } else {
        m_program.admin("POST", "/api/installed-plugins/" + id.toUtf8() + "/restart");
    }
    expect(traces.awaitLaunches(launches + 1) && waitUntil([&] {
               QThread::msleep(10);
               return m_program.press(id).status == 200;
           }),
           id + " did not come back.");
}

void Crowd::edit()
{
    const int number = m_random.below(editedKeysOnAPage * pageIds.size());
    const Json look{{"icon", m_random.oneOf({"play", "timer", "folder"})},
                    {"bgColor", QColor::fromRgb(++m_serial).name()}};
    const Json key = merged(keyRunning({counting("taps")}, QString::number(m_serial)),
                            {{"id", QString("edited-%1").arg(number)}, {"props", look}});
    accepted(anyOf(m_agents).write("upsert_widget",
                                   {{"pageId", pageIds.at(number % pageIds.size())}, {"widget", key}}));
    ++tally["edits"];
}

/// All agents at once.
void Crowd::readAndPreview()
{
    const std::array<std::pair<const char*, Json>, 8> reads{{
        {"deck_overview", Json::object()},
        {"get_deck", Json::object()},
        {"get_history", Json::object()},
        {"get_runs", Json::object()},
        {"list_actions", {{"plugin", developedId(m_round % pluginsOfEachKind)}}},
        {"list_variables", {{"prefix", "vars."}}},
        {"preview_widget", {{"widget", keyShowing(QString("{{vars.taps}} %1").arg(m_round))}}},
        {"preview_page", {{"pageId", anyOf(pageIds)}}},
    }};
    std::deque<HttpClient> callers;
    for (const McpCaller& agent : m_agents) {
        const auto& [tool, arguments] = anyOf(reads);
        callers.emplace_back(m_program.privatePort())
            .send(agent.request(McpCaller::toolCall(tool, arguments)));
        ++tally[QByteArray(tool).startsWith("preview") ? "previews" : "reads"];
    }
    for (HttpClient& caller : callers)
        accepted(ToolOutcome::of(caller.response()));
}

/// Before the request is whole, or before the answer is.
void Crowd::hangUpInMidRequest()
{
    const Json call = McpCaller::toolCall("preview_widget", {{"widget", keyShowing("{{vars.rings}}")}});
    const QByteArray bytes = anyOf(m_agents).request(call).toBytes(m_program.privatePort());
    HttpClient caller(m_program.privatePort());
    caller.write(m_random.below(2) == 0 ? bytes : bytes.left(m_random.below(bytes.size())));
    ++tally["requests abandoned"];
}

void Crowd::usePhones()
{
    Phone& turner = anyOf(m_phones);
    const char* pageId = anyOf(pageIds);
    turner.send({{"type", "turn"}, {"page", pageId}});
    expect(turner.isOnPage(pageId), "A device could not turn its page.");
    ++tally["pages turned"];
    for (Phone& phone : m_phones) {
        phone.tap(anyOf(phone.page["keyIds"]).get<QString>());
        phone.sync();
        ++tally["keys tapped"];
    }
}

void Crowd::press(const QString& widgetId)
{
    const HttpResponse response = m_program.press(widgetId);
    expect(response.status == 200, "A press failed: " + response.body);
}

} // namespace qd::test
