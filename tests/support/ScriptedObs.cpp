#include "tests/support/ScriptedObs.h"

#include "tests/support/HttpClient.h"

#include <QCryptographicHash>

namespace qd::test {
namespace {

const Json obsDemand{{"challenge", "a challenge"}, {"salt", "some salt"}};

Json obsResult(int code, const Json& data = {})
{
    return withoutNulls(
        {{"requestStatus", {{"result", code == 100}, {"code", code}}}, {"responseData", data}});
}

Json obsSuccess(const Json& data = {})
{
    return obsResult(100, data);
}

/// The subscription that an event needs.
int obsIntentOf(const QString& type)
{
    for (const auto& [word, bit] :
         {std::pair("Collection", 1), {"SceneItem", 7}, {"Scene", 2}, {"Input", 3}, {"Studio", 10}}) {
        if (type.contains(word))
            return 1 << bit;
    }
    return 1 << 6;
}

} // namespace

QString obsProofOf(const QString& password, const Json& authentication)
{
    QByteArray proof = password.toUtf8();
    for (const char* part : {"salt", "challenge"}) {
        proof += authentication.at(part).get<QString>().toUtf8();
        proof = QCryptographicHash::hash(proof, QCryptographicHash::Sha256).toBase64();
    }
    return proof;
}

ScriptedObs::ScriptedObs() : m_port(freePort())
{
    QObject::connect(&m_server, &QWebSocketServer::newConnection, [this] { accept(); });
    QObject::connect(&m_listener, &QTcpServer::newConnection, [this] {
        QTcpSocket* socket = m_listener.nextPendingConnection();
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); // So that what was sent has arrived.
        m_server.handleConnection(socket);
    });
    start();
}

void ScriptedObs::start()
{
    require(m_listener.listen(QHostAddress::LocalHost, m_port), "listen as OBS");
}

void ScriptedObs::stop()
{
    m_listener.close();
    if (m_client)
        m_client->abort();
    delete m_client;
}

void ScriptedObs::accept()
{
    ++connections;
    m_subscriptions = 0;
    delete m_client;
    m_client = m_server.nextPendingConnection();
    QObject::connect(m_client, &QWebSocket::textMessageReceived,
                     [this](const QString& text) { receive(Json::parse(text.toStdString())); });
    QObject::connect(m_client, &QWebSocket::pong, [this] { ++pongs; });
    if (greets) {
        send(0,
             withoutNulls({{"rpcVersion", 1}, {"authentication", password.isEmpty() ? Json() : obsDemand}}));
    }
}

void ScriptedObs::sendText(const QString& text)
{
    m_client->sendTextMessage(text);
    m_client->flush();
}

void ScriptedObs::send(int op, const Json& data)
{
    sendText(QString::fromStdString(Json{{"op", op}, {"d", data}}.dump()));
}

void ScriptedObs::closeWith(int code)
{
    m_client->close(static_cast<QWebSocketProtocol::CloseCode>(code));
}

void ScriptedObs::raise(const QString& type, const Json& data)
{
    if (isConnected() && (m_subscriptions & obsIntentOf(type)) != 0)
        send(5, {{"eventType", type}, {"eventIntent", obsIntentOf(type)}, {"eventData", data}});
}

void ScriptedObs::identify(const Json& data)
{
    if (!password.isEmpty() && data.value("authentication", QString()) != obsProofOf(password, obsDemand))
        return closeWith(4009);
    m_subscriptions = data.at("eventSubscriptions").get<int>();
    send(2, {{"negotiatedRpcVersion", 1}});
}

void ScriptedObs::receive(const Json& message)
{
    const Json& data = message.at("d");
    if (message.at("op") == 1)
        return identify(data);
    ++batches;
    if (!answers)
        return;
    Json results = Json::array();
    for (const Json& request : data.at("requests")) {
        requests << request;
        results.push_back(isReady
                              ? perform(request.at("requestType").get<QString>(), request.at("requestData"))
                              : obsResult(207));
    }
    if (beforeAnswering)
        beforeAnswering(data.at("requests"));
    send(9, {{"requestId", data.at("requestId")}, {"results", results}});
}

Json ScriptedObs::perform(const QString& type, const Json& data)
{
    if (const auto result = performOnScenes(type, data))
        return *result;
    if (const auto result = performOnOutput(type))
        return *result;
    return type.contains("Input") ? performOnInput(type, data) : performOnItem(type, data);
}

std::optional<Json> ScriptedObs::performOnScenes(const QString& type, const Json& data)
{
    if (type == "GetSceneList") {
        Json listed = Json::array();
        for (const QString& scene : scenes)
            listed.insert(listed.begin(), Json{{"sceneName", scene}});
        return obsSuccess({{"scenes", listed},
                           {"currentProgramSceneName", program},
                           {"currentPreviewSceneName", preview.isEmpty() ? Json() : Json(preview)}});
    }
    if (type == "GetGroupList")
        return obsSuccess({{"groups", groups}});
    if (type == "GetStudioModeEnabled")
        return obsSuccess({{"studioModeEnabled", !preview.isEmpty()}});
    if (type == "SetStudioModeEnabled") {
        preview = data.at("studioModeEnabled") == true ? program : QString();
        raise("StudioModeStateChanged", data);
        return obsSuccess();
    }
    if (!type.startsWith("SetCurrent") && type != "TriggerStudioModeTransition")
        return std::nullopt;
    if (type != "SetCurrentProgramScene" && preview.isEmpty())
        return obsResult(506);
    const QString scene = data.value("sceneName", preview);
    if (!scenes.contains(scene))
        return obsResult(600);
    const bool isPreview = type == "SetCurrentPreviewScene";
    (isPreview ? preview : program) = scene;
    raise(isPreview ? "CurrentPreviewSceneChanged" : "CurrentProgramSceneChanged", {{"sceneName", scene}});
    return obsSuccess();
}

std::optional<Json> ScriptedObs::performOnOutput(const QString& type)
{
    const QStringList outputs{"Record", "Stream", "VirtualCam", "ReplayBuffer"};
    const auto output =
        std::ranges::find_if(outputs, [&](const QString& each) { return type.contains(each); });
    if (output == outputs.end())
        return std::nullopt;
    const bool isRunning = running.contains(*output);
    const auto announce = [&](const QString& step) {
        raise(QString(*output).replace("Cam", "cam") + "StateChanged",
              {{"outputState", "OBS_WEBSOCKET_OUTPUT_" + step},
               {"outputActive", step == "STARTED" || step == "RESUMED"}});
    };
    if (type.startsWith("Get")) {
        return obsSuccess({{"outputActive", isRunning},
                           {"outputPaused", isPaused && *output == "Record"},
                           {"outputDuration", isRunning ? milliseconds : 0}});
    }
    if (type.startsWith("Start") && isRunning)
        return obsResult(500);
    if ((type.startsWith("Stop") || type.startsWith("Save")) && !isRunning)
        return obsResult(501);
    if (type.endsWith("Pause")) {
        isPaused = !isPaused;
        announce(isPaused ? "PAUSED" : "RESUMED");
    } else if (!type.startsWith("Save")) {
        if (!running.remove(*output))
            running.insert(*output);
        if (*output != "VirtualCam")
            announce(isRunning ? "STOPPING" : "STARTING");
        announce(isRunning ? "STOPPED" : "STARTED");
    }
    return obsSuccess();
}

Json ScriptedObs::performOnInput(const QString& type, const Json& data)
{
    if (type == "GetInputList") {
        Json listed = Json::array();
        for (const Input& input : inputs)
            listed.push_back({{"inputName", input.name}});
        return obsSuccess({{"inputs", listed}});
    }
    const auto input = std::ranges::find(inputs, data.at("inputName").get<QString>(), &Input::name);
    if (input == inputs.end() || !input->hasSound)
        return obsResult(input == inputs.end() ? 600 : 604);
    if (type == "SetInputVolume") {
        input->gain = data.at("inputVolumeMul").get<float>();
        raise("InputVolumeChanged", {{"inputName", input->name}, {"inputVolumeMul", input->gain}});
    } else if (!type.startsWith("Get")) {
        input->isMuted = data.value("inputMuted", !input->isMuted);
        raise("InputMuteStateChanged", {{"inputName", input->name}, {"inputMuted", input->isMuted}});
    }
    return obsSuccess(type.endsWith("Mute") ? Json{{"inputMuted", input->isMuted}}
                                            : Json{{"inputVolumeMul", input->gain}});
}

Json ScriptedObs::performOnItem(const QString& type, const Json& data)
{
    const QString holder = data.at("sceneName").get<QString>();
    if (type.endsWith("List")) {
        Json listed = Json::array();
        for (const Item& item : items) {
            if (item.holder == holder) {
                listed.push_back({{"sourceName", item.name},
                                  {"sceneItemId", item.id},
                                  {"sceneItemEnabled", item.isEnabled}});
            }
        }
        const bool isKnown = (type.contains("Group") ? groups : scenes).contains(holder);
        return isKnown ? obsSuccess({{"sceneItems", listed}}) : obsResult(600);
    }
    const auto item = std::ranges::find_if(
        items, [&](const Item& each) { return each.holder == holder && data.at("sceneItemId") == each.id; });
    if (item == items.end())
        return obsResult(600);
    if (type == "SetSceneItemEnabled") {
        item->isEnabled = data.at("sceneItemEnabled").get<bool>();
        raise("SceneItemEnableStateChanged", data);
    }
    return obsSuccess({{"sceneItemEnabled", item->isEnabled}});
}

void ScriptedObs::rename(const QString& from, const QString& to)
{
    const bool isOfScene = scenes.contains(from) || groups.contains(from);
    const auto follow = [&](QString& name) { name = name == from ? to : name; };
    std::ranges::for_each(scenes, follow);
    std::ranges::for_each(groups, follow);
    std::ranges::for_each(inputs, follow, &Input::name);
    std::ranges::for_each(items, follow, &Item::name);
    std::ranges::for_each(items, follow, &Item::holder);
    follow(program);
    follow(preview);
    if (isOfScene) {
        raise("SceneNameChanged", {{"oldSceneName", from}, {"sceneName", to}});
        raise("SceneListChanged");
    } else {
        raise("InputNameChanged", {{"oldInputName", from}, {"inputName", to}});
    }
}

} // namespace qd::test
