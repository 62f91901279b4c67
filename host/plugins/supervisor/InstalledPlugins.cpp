#include "host/plugins/supervisor/InstalledPlugins.h"

#include "host/plugins/link/Configurations.h"
#include "host/plugins/supervisor/Installation.h"

namespace qd {
namespace {

/// Each holds up to a gibibyte of disk, and a prompt.
constexpr qsizetype maxInstallsAtOnce = 8;

static_assert(InstalledPlugins::longestQuit > InstalledPlugins::quitGrace + ProcessTree::lastMoment);

Notice noticeOf(const Result<InstallOutcome>& outcome)
{
    if (!outcome)
        return {Notice::Level::Error, outcome.error().message};
    Text news = Text::tr("The plugin %1 %2 is installed.").arg(inQuotes(outcome->name), outcome->version);
    QList<Text> warnings = outcome->warnings;
    if (!outcome->why.isEmpty())
        warnings.prepend(outcome->why);
    for (const Text& warning : std::as_const(warnings))
        news = Text("%1 %2").arg(news, warning);
    return {warnings.isEmpty() ? Notice::Level::Information : Notice::Level::Warning, news};
}

} // namespace

struct InstalledPlugins::Parts {
    explicit Parts(const Setup& setup)
        : store(setup.folder, setup.rootKey, setup.userEnvironment, setup.clock)
        , services{store, setup.auth, setup.logs, setup.configurations, setup.clock}
        , roster(services)
        , database(setup.database)
        , approvals(setup.approvals)
    {
    }

    PackageStore store;
    SupervisorServices services;
    Roster roster;
    Database& database;
    Approvals& approvals;
    QObject owner;
    QMap<InstallId, Installation*> installs; ///< Children of `owner`.
    InstallId lastInstall = 0;
};

InstalledPlugins::InstalledPlugins(const Setup& setup) : m_parts(std::make_unique<Parts>(setup))
{
    connect(&m_parts->roster, &Roster::changed, this, &InstalledPlugins::changed);
    connect(&m_parts->roster, &Roster::removed, this, &InstalledPlugins::removed);
    connect(&m_parts->roster, &Roster::notice, this, &InstalledPlugins::notice);
}

InstalledPlugins::~InstalledPlugins() = default;

void InstalledPlugins::start(quint16 hostPort)
{
    m_parts->services.hostPort = hostPort;
    m_parts->roster.fill(m_parts->store.load());
    for (const auto& [id, deletesData] : m_parts->store.unfinishedRemovals()) {
        m_parts->roster.beginChange(id);
        finishRemoval(id, deletesData, [](const Result<>&) {}); // What fails stays owed to the disk.
    }
}

void InstalledPlugins::stopAll(const std::function<void()>& done)
{
    m_parts->roster.retire(quitGrace, done);
}

QList<InstalledPlugin> InstalledPlugins::list() const
{
    QList<InstalledPlugin> plugins;
    for (const auto& [id, supervisor] : m_parts->roster.all())
        plugins << supervisor->describe();
    return plugins;
}

bool InstalledPlugins::has(const QString& id) const
{
    return m_parts->roster.find(id) != nullptr;
}

Result<InstalledPlugin> InstalledPlugins::find(const QString& id) const
{
    if (const Supervisor* supervisor = m_parts->roster.find(id))
        return supervisor->describe();
    QStringList ids;
    std::ranges::transform(list(), std::back_inserter(ids), &InstalledPlugin::id);
    return fail(Fault::NotFound,
                withNearest(Text::tr("No plugin %1 is installed.").arg(inQuotes(id)), id, ids));
}

InstallId InstalledPlugins::install(const InstallRequest& request, Callback<InstallOutcome> done)
{
    const InstallId id = ++m_parts->lastInstall;
    const auto finish = [this, id, done = std::move(done)](const Result<InstallOutcome>& outcome) {
        Installation* finished = m_parts->installs.take(id);
        if (finished)
            finished->deleteLater();
        if (!finished || !finished->wasDeclined())
            emit notice(noticeOf(outcome));
        if (done)
            done(outcome);
    };
    if (m_parts->installs.size() == maxInstallsAtOnce) {
        finish(
            fail(Fault::Unavailable,
                 Text::tr("%1 plugins are already being installed. Wait for those.").arg(maxInstallsAtOnce)));
        return id;
    }
    auto* installation =
        new Installation(request, m_parts->roster, m_parts->approvals, m_parts->services, finish);
    installation->setParent(&m_parts->owner);
    m_parts->installs.insert(id, installation);
    return id;
}

void InstalledPlugins::withdraw(InstallId install)
{
    if (Installation* installation = m_parts->installs.value(install))
        installation->withdraw();
}

Result<> InstalledPlugins::checkChangeable(const QString& id) const
{
    return find(id).and_then([&](const InstalledPlugin&) { return m_parts->roster.checkIdle(id); });
}

void InstalledPlugins::restart(const QString& id, Callback<> done)
{
    if (const Result<> allowed = checkChangeable(id); !allowed)
        return done(allowed);
    Supervisor& supervisor = m_parts->roster.run(m_parts->roster.find(id)->orders().plugin);
    supervisor.whenSettled([&supervisor, done = std::move(done)] {
        const InstalledPlugin plugin = supervisor.describe();
        if (plugin.state == InstalledPlugin::State::Running)
            return done({});
        done(fail(Fault::Unavailable,
                  Text::tr("The plugin %1 is not running. %2").arg(inQuotes(plugin.name), plugin.why)));
    });
}

void InstalledPlugins::setEnabled(const QString& id, bool isEnabled, Callback<> done)
{
    if (const Result<> allowed = checkChangeable(id); !allowed)
        return done(allowed);
    Roster& roster = m_parts->roster;
    StoredPlugin plugin = roster.find(id)->orders().plugin;
    if (std::exchange(plugin.isEnabled, isEnabled) == isEnabled)
        return done({});
    roster.beginChange(id);
    m_parts->store.save(plugin, [&roster, plugin, done = std::move(done)](const Result<>& saved) {
        roster.endChange(plugin.manifest.id);
        // Turning it off holds for this run even if it cannot be saved.
        if (!saved && plugin.isEnabled)
            return done(saved);
        roster.run(plugin).whenSettled([done, saved] { done(saved); });
    });
}

void InstalledPlugins::remove(const QString& id, bool deletesData, Callback<> done)
{
    if (const Result<> allowed = checkChangeable(id); !allowed)
        return done(allowed);
    Roster& roster = m_parts->roster;
    if (const QString dependant = roster.dependantOf(id); !dependant.isEmpty()) {
        return done(fail(
            Fault::Conflict,
            Text::tr("The plugin %1 needs it. Remove or disable that one first.").arg(inQuotes(dependant))));
    }
    const auto forget = [this, &roster, id, deletesData, done = std::move(done)](const Result<>& deleted) {
        if (!deleted) {
            roster.run(roster.find(id)->orders().plugin);
            roster.endChange(id);
            return done(deleted);
        }
        m_parts->services.auth.registrations.revoke(id, [](const Result<>&) {}); // Awaited with the rest.
        finishRemoval(id, deletesData, done);
    };
    roster.beginChange(id);
    roster.find(id)->stop(Text::tr("It is being removed."), [this, id, deletesData, forget] {
        m_parts->store.remove(id, deletesData, forget);
    });
}

void InstalledPlugins::finishRemoval(const QString& id, bool deletesData, Callback<> done)
{
    m_parts->services.logs.forget(id);
    m_parts->roster.drop(id, deletesData);
    m_parts->database.commitOrOwe({}, [this, id, done = std::move(done)](const Result<>& saved) {
        m_parts->store.finishRemoval(id, [this, id, done, saved](const Result<>&) {
            m_parts->roster.endChange(id);
            done(saved);
        });
    });
}

bool InstalledPlugins::hasLeftovers(const QString& id) const
{
    return !has(id) && m_parts->services.hasDataOf(id);
}

void InstalledPlugins::deleteLeftovers(const QString& id, Callback<> done)
{
    if (!hasLeftovers(id))
        return done({});
    if (const Result<> idle = m_parts->roster.checkIdle(id); !idle)
        return done(idle);
    m_parts->roster.beginChange(id);
    m_parts->store.remove(id, true, [this, id, done = std::move(done)](const Result<>& deleted) {
        if (deleted)
            return finishRemoval(id, true, done);
        m_parts->roster.endChange(id);
        done(deleted);
    });
}

} // namespace qd
