#include "host/Host.h"

#include "host/base/Log.h"
#include "host/flows/Descriptions.h"

#include <QCoreApplication>

namespace qd {

Result<std::unique_ptr<Host>> Host::open(const HostOptions& options, Clock& clock)
{
    auto folder = DataFolder::claim(options.dataFolder);
    if (!folder)
        return fail(folder.error());
    auto opened = openOrRecover(**folder, clock.wallTime());
    if (!opened)
        return fail(opened.error());

    std::unique_ptr<Host> host(new Host(std::move(*folder), std::move(*opened), options, clock));
    if (const Result<> started = host->start(options.listen); !started)
        return fail(started.error());
    return host;
}

Host::Host(std::unique_ptr<DataFolder> folder, OpenedDeck opened, const HostOptions& options, Clock& clock)
    : m_folder(std::move(folder))
    , m_database(std::move(opened.database))
    , m_backups(*m_folder, *m_database, clock)
    , m_door(clock)
    , m_approvals(clock, options.hasWindow)
    , m_desktop(options.userEnvironment)
    , m_secrets(m_desktop, *m_database, m_folder->masterKeyPath(), clock)
    , m_editor(std::move(opened.deck), *m_database, {m_catalogue, m_secrets}, m_approvals, clock)
    , m_engine(m_editor, m_catalogue, m_secrets, *m_database,
               Pictures(DataFolder::picturesPathIn(m_folder->path())), clock)
    , m_surfaces(m_engine, clock)
    , m_builtIns({m_catalogue, m_editor, m_engine, m_secrets, m_surfaces, m_approvals, m_desktop, *m_database,
                  clock})
    , m_devices({m_door, m_surfaces, m_desktop, *m_database, m_folder->certificatePath(), clock})
    , m_transfers(m_editor, m_engine)
    , m_agentTokens(*m_database, clock)
    , m_mcp(m_door.router(), m_agentTokens, m_editor, m_engine)
    , m_plugins(m_door.router(), m_approvals,
                {m_catalogue, m_engine, m_surfaces, m_devices, m_secrets, *m_database, m_desktop, clock,
                 options.hasWindow})
    , m_installed({m_folder->path() + "/plugins", options.packageRootKey, options.userEnvironment,
                   m_plugins.auth(), m_plugins.logs(), m_plugins.known().configurations(), *m_database,
                   m_approvals, clock})
    , m_pluginBoard(m_plugins, m_installed, m_door, clock)
    , m_admin({m_door, m_approvals, m_engine, m_secrets, windowSurface(), m_builtIns, m_devices, m_transfers,
               m_agentTokens, m_plugins, m_installed, m_pluginBoard})
{
    if (options.hasWindow) {
        m_earlyNotices.emplace();
        m_workbench.emplace(Workbench::Services{m_editor, m_engine, m_secrets, windowSurface(), m_builtIns,
                                                m_transfers, m_backups, m_desktop, clock});
    }
    const auto warn = [this](const Text& text, const QString& subject) {
        qCWarning(logStorage).noquote() << text.translated();
        report({Notice::Level::Error, text, subject});
    };
    if (!opened.recovery.isEmpty())
        warn(opened.recovery, {});
    connect(&m_backups, &Backups::failed, this, [warn](const Error& cause) {
        warn(Text::tr("A backup could not be made. %1").arg(cause.message), "backup");
    });
    connect(&m_engine.runner, &Runner::ended, this, &Host::reportEnding);
    connect(&m_devices.admission(), &Admission::notice, this, [this](const Notice& news) {
        qCInfo(logApp).noquote() << revealHidden(news.text.translated());
        report(news);
    });
    connect(&m_admin, &AdminApi::notice, this, &Host::report);
    connect(&m_plugins.known().news(), &PluginNews::notice, this, &Host::report);
    connect(&m_plugins.known().news(), &PluginNews::noticeLapsed, this, &Host::noticeLapsed);
    connect(&m_installed, &InstalledPlugins::notice, this, &Host::report);
}

Host::~Host()
{
    m_engine.runner.disconnect(this);
    m_engine.triggers.stopEverything();
}

void Host::windDown(const std::function<void()>& done)
{
    const auto finishIfIdle = [this, done] {
        if (!m_engine.keys.isEndingHolds())
            m_editor.afterWrites(done);
    };
    windowSurface().setShown(false);
    m_devices.windDown();
    connect(&m_engine.keys, &Keys::holdEnded, this, finishIfIdle);
    finishIfIdle();
}

Result<> Host::start(const ListenOptions& options)
{
    Result<> started = m_engine.userVariables->load()
                           .and_then([&] { return m_secrets.load(); })
                           .and_then([&] { return m_builtIns.load(); })
                           .and_then([&] { return m_agentTokens.load(); })
                           .and_then([&] { return m_plugins.auth().load(); })
                           .and_then([&] { return m_plugins.known().load(); })
                           .and_then([&] { return m_door.open(options); })
                           .and_then([&] { return m_devices.start(options.lan); });
    if (!started)
        return started;
    m_installed.start(ports().publicPort);
    m_engine.triggers.start();
    if (const Result<> opened = m_door.openSdkPort(options.sdkPort); !opened) {
        const Text text =
            Text::tr("%1 Until then, start plugins with MACRO_DECK_PLUGIN_HOST_URL=http://127.0.0.1:%2.")
                .arg(opened.error().message, ports().publicPort);
        qCWarning(logApp).noquote() << text.translated();
        report({Notice::Level::Information, text});
    }
    qCInfo(logApp).noquote() << QString("Listening on ports %1 and %2, with data in")
                                    .arg(ports().publicPort)
                                    .arg(ports().privatePort)
                             << m_folder->path();
    return m_folder->publish(
        {QCoreApplication::applicationPid(), ports().publicPort, ports().privatePort, m_admin.token()});
}

void Host::announce()
{
    m_workbench->announce();
    windowSurface().announce();
    m_approvals.announce();
    m_agentTokens.announce();
    for (const Notice& early : std::exchange(m_earlyNotices, std::nullopt).value_or(QList<Notice>()))
        emit notice(early);
}

void Host::reportEnding(const RunRecord& run)
{
    if (!run.ending->isFailure() && m_reportedFailures.isEmpty())
        return;
    const QString subject = run.owner.id + '\n' + describe(run.flow->trigger).english();
    if (!run.ending->isFailure()) {

        if (run.ending->outcome == Outcome::Completed && m_reportedFailures.remove(subject))
            emit noticeLapsed(subject);
        return;
    }
    const Text message = Text::tr("The %1 failed. %2").arg(describe(run.owner), run.ending->problem.message);
    if (std::exchange(m_reportedFailures[subject], message) == message && !run.flow->isPressed())
        return;
    qCInfo(logDeck).noquote() << revealHidden(message.english());
    // A limit was hit once and for all: that later runs complete does not make up for it.
    report({Notice::Level::Error, message, run.ending->outcome == Outcome::Failed ? subject : QString()});
}

void Host::report(const Notice& news)
{
    if (m_earlyNotices) {
        m_earlyNotices->append(news);
    } else {
        emit notice(news);
    }
}

} // namespace qd
