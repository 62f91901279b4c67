#include "tests/support/linux/RealObs.h"

#include "tests/support/Instance.h"
#include "tests/support/ScriptedObs.h"

#include <QDir>
#include <QNetworkInterface>

namespace qd::test {
namespace {

constexpr const char* obsGlobalSettings = R"([General]
FirstRun=true
LastVersion=486539266
EnableAutoUpdates=false
ConfirmOnExit=false
[Basic]
Profile=Test
ProfileDir=Test
SceneCollection=Test
SceneCollectionFile=Test
[BasicWindow]
PreviewEnabled=false
SysTrayEnabled=false
[OBSWebSocket]
FirstLoad=false
ServerEnabled=true
ServerPort=%1
AuthRequired=%2
ServerPassword=%3
)";

/// A recording can be paused only if it has an encoder of its own.
constexpr const char* obsProfile = R"([General]
Name=Test
[Video]
BaseCX=64
BaseCY=64
OutputCX=64
OutputCY=64
FPSType=1
FPSInt=10
[Output]
Mode=Simple
[SimpleOutput]
FilePath=%1
RecQuality=Small
RecEncoder=x264_lowcpu
Preset=ultrafast
RecRB=true
)";

Json obsCollection()
{
    const auto holder = [](const char* kind, const char* name, const QStringList& sources) {
        Json items = Json::array();
        for (const QString& source : sources)
            items.push_back({{"name", source}, {"id", items.size() + 1}, {"visible", true}});
        return Json{
            {"id", kind}, {"name", name}, {"settings", {{"items", items}, {"id_counter", items.size()}}}};
    };
    const auto input = [](const char* kind, const char* name) { return Json{{"id", kind}, {"name", name}}; };
    return {{"name", "Test"},
            {"current_scene", "Live"},
            {"current_program_scene", "Live"},
            {"scene_order", Json::array({{{"name", "Live"}}, {{"name", "Pause"}}})},
            {"groups", Json::array({holder("group", "Extras", {"Logo"})})},
            {"sources",
             {input("ffmpeg_source", "Mic"), input("color_source", "Camera"), input("color_source", "Logo"),
              holder("scene", "Live", {"Camera", "Extras"}), holder("scene", "Pause", {"Mic"})}}};
}

} // namespace

RealObs::RealObs(QString password) : m_port(freePort()), m_password(std::move(password))
{
    // OBS looks for updates of its list of services, and listens on every address.
    require(std::ranges::all_of(QNetworkInterface::allAddresses(), &QHostAddress::isLoopback),
            "keep OBS off the network. Run this through tests/support/offline.sh");
    const QDir settings(m_home.filePath("obs-studio"));
    for (const char* folder : {"basic/profiles/Test", "basic/scenes", "../recordings"})
        require(settings.mkpath(folder), "make OBS's folders");
    writeFile(settings.filePath("global.ini"), QString(obsGlobalSettings)
                                                   .arg(m_port)
                                                   .arg(m_password.isEmpty() ? "false" : "true", m_password)
                                                   .toUtf8());
    writeFile(settings.filePath("basic/profiles/Test/basic.ini"),
              QString(obsProfile).arg(recordingsFolder()).toUtf8());
    writeFile(settings.filePath("basic/scenes/Test.json"), QByteArray::fromStdString(obsCollection().dump()));

    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        m_process.setVariable(name, m_home.path());
    m_process.setVariable("PULSE_SERVER", "unix:" + m_home.filePath("none"));
    m_process.setVariable("PIPEWIRE_REMOTE", m_home.filePath("none"));
    m_process.setVariable("LIBGL_ALWAYS_SOFTWARE", "1");
    m_process.setVariable("LP_NUM_THREADS", "1");
}

void RealObs::start()
{
    // From version 30 on, it would otherwise ask about the last run's crash.
    m_process.start("obs", {"--multi", "--disable-shutdown-check", "--disable-missing-files-check"});
    const bool listens = waitUntil([this] {
        QTcpSocket probe;
        probe.connectToHost(QHostAddress::LocalHost, m_port);
        return probe.waitForConnected();
    });
    require(listens, qPrintable("start OBS. " + m_process.output()));
}

void RealObs::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

ObsClient::ObsClient(quint16 port, const QString& password, bool hearsEvents)
{
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [=, this](const QString& text) {
        const Json message = Json::parse(text.toStdString());
        const Json& data = message.at("d");
        if (message.at("op") == 0) {
            Json identity{{"rpcVersion", 1}, {"eventSubscriptions", hearsEvents ? 0x7FF : 0}};
            if (data.contains("authentication"))
                identity["authentication"] = obsProofOf(password, data["authentication"]);
            m_socket.sendTextMessage(QString::fromStdString(Json{{"op", 1}, {"d", identity}}.dump()));
        }
        m_isIdentified = m_isIdentified || message.at("op") == 2;
        if (message.at("op") == 5 || message.at("op") == 7)
            (message.at("op") == 5 ? events : m_responses) << data;
    });
    m_socket.open(QUrl(QString("ws://127.0.0.1:%1").arg(port)));
    require(waitUntil([this] { return m_isIdentified && !call("GetVersion").is_null(); }), "connect to OBS");
}

void ObsClient::send(const QString& type, const Json& data)
{
    const Json request{{"requestType", type}, {"requestId", ++m_lastId}, {"requestData", data}};
    m_socket.sendTextMessage(QString::fromStdString(Json{{"op", 6}, {"d", request}}.dump()));
    m_socket.flush();
}

Json ObsClient::call(const QString& type, const Json& data)
{
    send(type, data);
    const auto isAnother = [this](const Json& response) { return response.at("requestId") != m_lastId; };
    require(waitUntil([&] {
                m_responses.removeIf(isAnother);
                return !m_responses.isEmpty();
            }),
            qPrintable("get OBS's answer to " + type));
    const Json response = m_responses.takeFirst();
    return response.at("requestStatus").at("result") == true ? response.value("responseData", Json::object())
                                                             : Json();
}

} // namespace qd::test
