#include "app/program/AdminClient.h"
#include "app/program/Commands.h"
#include "app/program/Console.h"
#include "app/program/FreedMemory.h"
#include "app/program/QuitSignals.h"
#include "app/wiring/Wiring.h"
#include "host/HostThread.h"
#include "host/plugins/supervisor/ProcessTree.h"
#include "host/render/KeyRenderer.h"
#include "ui/settings/Language.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QLayout>
#include <QScopeGuard>
#include <QSslConfiguration>

namespace qd {
namespace {

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

/// A second start on a data folder shows the first one's window, and passes on its package.
int handOverToRunningInstance(CommandLine line, const Error& conflict)
{
    // The other instance may have the folder but not be listening yet.
    const QDeadlineTimer patience(3s);
    Result<Json> raised;
    while (!(raised = callInstance(line.dataFolder, {"POST", "/api/window/raise"})) &&
           raised.error().fault == Fault::Unavailable && !patience.hasExpired())
        QThread::msleep(50);
    if (!line.package.isEmpty()) {
        line.command = QStringList{"plugin", "install", line.package};
        return runCommand(line);
    }
    if (!raised) {
        return giveUp(
            conflict.message.translated() + ' ' +
            (raised.error().fault == Fault::Failed ? raised.error().message.translated() : QString()));
    }
    printLine(Text::tr("%1 Its window is now in front.").arg(conflict.message).translated());
    return 0;
}

void finishStarting(HostThread& host, const CommandLine& line)
{
    host.await([&](Host& open) {
        giveBackFreedMemory(open);
        const auto quit = [] { QCoreApplication::exit(0); };
        QObject::connect(&open.admin(), &AdminApi::quitRequested, QCoreApplication::instance(), quit);
        if (open.admin().hasBeenAskedToQuit()) // It answers before the window is up.
            QMetaObject::invokeMethod(QCoreApplication::instance(), quit);
        if (line.package.isEmpty())
            return;
        open.installed().install({line.package, line.allowsUnsigned},
                                 [](const Result<InstalledPlugin>& plugin) {
                                     if (!plugin)
                                         complain(plugin.error().message.translated());
                                 });
    });
}

/// When the user logs out, Windows and macOS end the process without its leaving the event loop.
int serveUntilQuit(std::unique_ptr<HostThread>& host)
{
    const QObject whileServing;
    QObject::connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, &whileServing,
                     [&host] { host.reset(); });
    return QCoreApplication::exec();
}

/// Does now what the window or the host would do next, since this thread would only wait.
void prepareWhileHostOpens(MainWindow& window)
{
    const QSslConfiguration unused; // Loads OpenSSL, as QHttpServer is about to.
    window.ensurePolished();
    window.layout()->activate();
    renderKey({.look = {"Aa", "play"}}, {64, 64}); // Loads the keys' fonts.
}

int runWithWindow(const HostOptions& options, const CommandLine& line)
{
    auto host = std::make_unique<HostThread>(options);
    const std::unique_ptr<Clock> clock = makeSystemClock();
    Workspace workspace(*clock, options.dataFolder);
    theme::apply(workspace.preferences().scheme());
    MainWindow window(workspace, argumentsToStartAgain(line));
    const auto stopHostBeforeWindow = qScopeGuard([&] { host.reset(); });

    prepareWhileHostOpens(window);
    if (const Result<> opened = host->awaitOpen(); !opened) {
        return opened.error().fault == Fault::Conflict ? handOverToRunningInstance(line, opened.error())
                                                       : giveUp(opened.error().message.translated());
    }
    connectWindow(*host, window);
    QApplication::setQuitOnLastWindowClosed(false);
    QObject::connect(&window, &MainWindow::quitRequested, QCoreApplication::instance(), &QApplication::quit,
                     Qt::QueuedConnection);
    QObject::connect(QCoreApplication::instance(), &QApplication::aboutToQuit, &workspace,
                     &Workspace::settling);
    window.start();
    finishStarting(*host, line);
    return serveUntilQuit(host);
}

int runHeadless(const HostOptions& options, const CommandLine& line)
{
    auto host = std::make_unique<HostThread>(options);
    if (const Result<> opened = host->awaitOpen(); !opened) {
        return opened.error().fault == Fault::Conflict && !line.package.isEmpty()
                   ? handOverToRunningInstance(line, opened.error())
                   : giveUp(opened.error().message.translated());
    }
    finishStarting(*host, line);
    if (!line.isHeadless) {
        const Text advice = Text::tr(
            "There is no display, so Quarterdeck is running headless, and refuses whatever would need "
            "your approval.\nIn another terminal, try:\n"
            "  %1 status\n"
            "  %1 agent-token create my-agent\n"
            "An agent connects to http://127.0.0.1:%2/mcp with that bearer token.\n"
            "For the window, start it from a desktop session. Ctrl+C stops it.");
        const quint16 mcpPort = host->await([](Host& open) { return open.ports().privatePort; });
        printLine(advice.arg(commandPrefix(options.dataFolder), mcpPort).translated());
    }
    return serveUntilQuit(host);
}

int run(int& argc, char** argv)
{
    QCoreApplication::setApplicationName("quarterdeck");
    prepareConsole();
    const Result<CommandLine> line = parseCommandLine(readArguments(std::span(argv, argc)));
    if (!line) {
        return giveUp(Text::tr("%1 See quarterdeck --help.").arg(line.error().message).translated(),
                      exitUsage);
    }
    if (line->wantsHelp || line->wantsVersion) {
        printLine(line->wantsHelp ? optionsHelp().translated() + "\n\n" + commandsHelp()
                                  : "quarterdeck " QUARTERDECK_VERSION);
        return 0;
    }

    const HostOptions options{line->dataFolder, line->listen,
                              line->command.isEmpty() && !line->isHeadless && hasDisplay()};
#ifdef Q_OS_LINUX
    // These are set after the options have noted the user's environment, so that programs do not inherit
    // them. GLib's event loop costs our threads extra system calls on every request.
    qputenv("QT_NO_THREADED_GLIB", "1");
    // Previews need fonts, and so a platform, but no display.
    if (!options.hasWindow)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
#ifdef Q_OS_MACOS
    // Or Qt would put the key of the devices' certificate in the user's own keychain, and that may ask.
    qputenv("QT_SSL_USE_TEMPORARY_KEYCHAIN", "1");
#endif
    qSetMessagePattern("%{time hh:mm:ss} %{if-category}%{category}: %{endif}%{message}");

    if (!line->command.isEmpty()) {
        const QCoreApplication application(argc, argv);
        installLanguage();
        return runCommand(*line);
    }
    const auto application = options.hasWindow ? std::make_unique<QApplication>(argc, argv)
                                               : std::make_unique<QGuiApplication>(argc, argv);
    installLanguage(Preferences(options.dataFolder).get(preference::language));
    quitOnSignals();
    return options.hasWindow ? runWithWindow(options, *line) : runHeadless(options, *line);
}

} // namespace
} // namespace qd

int main(int argc, char** argv)
{
    if (const auto exitCode = qd::ProcessTree::serveIfHelper(std::span(argv, argc)))
        return *exitCode;
    return qd::run(argc, argv);
}
