#include "tests/support/linux/SoundServer.h"

#include "tests/support/Instance.h"
#include "tests/support/Waiting.h"

#include <QLocalSocket>

#include <csignal>

namespace qd::test {
namespace {

/// `kind` is "sink" or "source".
QString nullDevice(const QString& kind, const QString& id, const QString& description)
{
    // Without rewinds it works in short blocks, and so takes a new stream at once.
    return QString(kind == "sink" ? "sink_name=%1 norewinds=1 sink_properties='device.description=\"%2\"'"
                                  : "source_name=%1 description='%2'")
        .arg(id, description);
}

} // namespace

SoundServer::SoundServer()
{
    // Or libpulse would make one in the user's home folder.
    qputenv("PULSE_COOKIE", m_folder.filePath("cookie").toLocal8Bit());
}

void SoundServer::prepare(Process& process) const
{
    for (const char* folder :
         {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"})
        process.setVariable(folder, m_folder.path());
    for (const char* bus : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        process.setVariable(bus, "disabled:");
    process.setVariable("DISPLAY", {});
    process.setVariable("LC_ALL", "C.UTF-8");
    process.setVariable("PULSE_SERVER", address());
}

void SoundServer::start()
{
    const QString socketPath = m_folder.filePath("native");
    const QStringList script{
        "load-module module-null-sink " + nullDevice("sink", "speakers", "Desk Speakers"),
        "load-module module-null-sink " + nullDevice("sink", "headset", "Headset 7.1"),
        "load-module module-null-source " + nullDevice("source", "mic", "Desk Mic"),
        "load-module module-null-source " + nullDevice("source", "headmic", "Headset Mic"),
        "set-default-sink speakers",
        "set-default-source mic",
        "load-module module-native-protocol-unix auth-anonymous=1 socket=" + socketPath,
    };
    prepare(m_daemon);
    m_daemon.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                                  "--realtime=no", "--high-priority=no", "--disable-shm", "--file",
                                  writeFile(m_folder.filePath("script.pa"), script.join('\n').toUtf8())});
    const bool isListening = waitUntil([&] {
        QLocalSocket socket;
        socket.connectToServer(socketPath);
        return socket.state() == QLocalSocket::ConnectedState;
    });
    require(isListening, qPrintable("start pulseaudio. " + m_daemon.output()));
}

void SoundServer::kill()
{
    m_daemon.kill();
    m_daemon.waitForFinished();
}

void SoundServer::freeze(bool isFrozen) const
{
    const auto id = static_cast<pid_t>(m_daemon.processId());
    require(id > 0 && ::kill(id, isFrozen ? SIGSTOP : SIGCONT) == 0 && waitUntil([&] {
                return contentsOf(QString("/proc/%1/stat").arg(id)).contains(") T") == isFrozen;
            }),
            "signal pulseaudio");
}

QString SoundServer::pactl(const QStringList& arguments) const
{
    Process process;
    prepare(process);
    process.start("pactl", arguments);
    const bool hasSucceeded = process.waitForStarted() && process.waitForExit() == 0;
    require(hasSucceeded, qPrintable("run pactl " + arguments.join(' ') + ". " + process.output()));
    return process.output().trimmed();
}

void SoundServer::plug(const QString& id, const QString& description)
{
    m_modules[id] = pactl({"load-module", "module-null-sink", nullDevice("sink", id, description)});
}

void SoundServer::unplug(const QString& id)
{
    pactl({"unload-module", m_modules.take(id)});
}

void SoundServer::play(Process& player, const QString& program) const
{
    prepare(player);
    player.start("pacat", {"--verbose", "--property=application.process.binary=" + program, "/dev/zero"});
    require(player.waitForOutput("Stream successfully created"), "start pacat");
}

} // namespace qd::test
