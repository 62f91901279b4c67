#include "host/plugins/PluginBoard.h"

#include "host/http/FrontDoor.h"
#include "host/plugins/Plugin.h"
#include "host/plugins/PluginHost.h"
#include "host/plugins/SignInRoute.h"
#include "host/plugins/supervisor/InstalledPlugins.h"

namespace qd {

PluginBoard::PluginBoard(PluginHost& host, InstalledPlugins& installed, const FrontDoor& door, Clock& clock)
    : m_host(host)
    , m_installed(installed)
    , m_door(door)
    , m_listNews(clock, [this] { sendList(); })
    , m_logNews(
          clock, [this] { emit logChanged(m_loggedId, m_host.logs().linesOf(m_loggedId)); }, 250ms)
{
    const auto changed = [this] {
        m_troublesSoon.request();
        if (m_isWatched)
            m_listSoon.request();
    };
    connect(&host.known().news(), &PluginNews::statusChanged, this, changed);
    connect(&installed, &InstalledPlugins::changed, this, changed);
    connect(&installed, &InstalledPlugins::changed, this, &PluginBoard::explainAbsences);
    connect(&installed, &InstalledPlugins::removed, this, [this](const QString& id, bool withData) {
        m_host.known().forget(id);
        if (withData)
            m_host.known().configurations().remove(id, {}, reportingFailure());
    });
    connect(&host.logs(), &PluginLogs::changed, this, [this](const QString& id) {
        if (m_isWatched && id == m_loggedId)
            m_logNews.trigger();
    });
}

Plugin& PluginBoard::plugin(const QString& pluginId) const
{
    return m_host.known().obtain(pluginId);
}

/// So that their keys say why they do not work.
void PluginBoard::explainAbsences()
{
    for (const InstalledPlugin& package : m_installed.list())
        plugin(package.id).explainAbsence(package.name, package.why);
}

Text PluginBoard::troubleOf(Plugin& known) const
{
    if (!known.info().isOnline) {
        const Result<InstalledPlugin> package = m_installed.find(known.info().id);
        return package && package->state == InstalledPlugin::State::Blocked ? package->why : Text();
    }
    for (const PluginIssue& issue : known.offerings().issues.list()) {
        if (issue.level != Notice::Level::Information)
            return Text(revealHidden(issue.title.translated().left(300)));
    }
    return known.offerings().setup.isOwed() ? Text::tr("It has not been set up yet.") : Text();
}

void PluginBoard::announceTroubles()
{
    const auto subjectFor = [](const QString& id) { return id + " is in trouble"; };
    PluginNews& news = m_host.known().news();
    QHash<QString, Text> earlier = std::exchange(m_troubles, {});
    for (Plugin* known : m_host.known().all()) {
        const QString& id = known->info().id;
        const Text trouble = troubleOf(*known);
        if (trouble.isEmpty())
            continue;
        m_troubles.insert(id, trouble);
        if (earlier.take(id) != trouble) {
            emit news.notice({Notice::Level::Warning,
                              Text("%1: %2").arg(revealHidden(known->link().name), trouble), subjectFor(id),
                              id});
        }
    }
    for (const QString& id : earlier.keys())
        emit news.noticeLapsed(subjectFor(id));
}

QList<PluginStatus> PluginBoard::list() const
{
    QList<PluginStatus> all;
    for (Plugin* known : m_host.known().all())
        all << statusOf(*known);
    std::stable_sort(all.begin(), all.end(), [](const PluginStatus& one, const PluginStatus& other) {
        return one.name.compare(other.name, Qt::CaseInsensitive) < 0;
    });
    return all;
}

PluginStatus PluginBoard::statusOf(Plugin& known) const
{
    const ProviderInfo& info = known.info();
    const ConfigFlow& setup = known.offerings().setup;
    PluginStatus status{.id = info.id,
                        .name = info.name.translated(),
                        .version = info.version,
                        .isOnline = info.isOnline,
                        .picturePath = known.link().services.engine.pictures.pathOf(info.picture),
                        .actionCount = std::ranges::count(info.actions, true, &ActionSpec::isListed),
                        .variableCount = known.variables().size(),
                        .eventCount = info.events.size(),
                        .issues = known.offerings().issues.list(),
                        .hasSetup = setup.exists(),
                        .allowsSeveralSetups = setup.allowsSeveral()};
    if (const Result<InstalledPlugin> package = m_installed.find(info.id)) {
        status.package = *package;
        status.name = package->name;
        status.version = package->version;
    }
    for (const protocol::Capability& capability : known.capabilities()) {
        if (!capability.version)
            status.declinedKinds.append({capability.rejection, capability.kind});
    }
    for (const Configuration& configuration : known.link().configurations())
        status.configurations.append({configuration.id, configuration.title});
    status.needsSetup = setup.isOwed();
    return status;
}

void PluginBoard::remove(const QString& pluginId, bool deletesData, const Callback<>& done)
{
    const bool deletesLeftovers = deletesData && m_installed.hasLeftovers(pluginId);
    if (m_installed.has(pluginId) || (!m_host.known().find(pluginId) && !deletesLeftovers))
        return m_installed.remove(pluginId, deletesData, done);
    m_host.auth().registrations.revoke(pluginId, [](const Result<>&) {}); // A failure also fails the next.
    m_host.known().forget(pluginId, [this, pluginId, deletesLeftovers, done](const Result<>& saved) {
        if (!saved || !deletesLeftovers)
            return done(saved);
        m_installed.deleteLeftovers(pluginId, done);
    });
}

void PluginBoard::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    sendList();
}

void PluginBoard::sendList()
{
    for (Plugin* known : m_host.known().all())
        known->offerings().issues.setWatched(m_isWatched && known->info().isOnline);
    if (m_isWatched)
        emit listChanged(list());
}

void PluginBoard::watchLogOf(const QString& pluginId)
{
    m_loggedId = pluginId;
    emit logChanged(pluginId, m_host.logs().linesOf(pluginId));
}

Callback<> PluginBoard::reportingFailure() const
{
    return [&news = m_host.known().news()](const Result<>& outcome) {
        if (!outcome)
            emit news.notice({Notice::Level::Error, outcome.error().message});
    };
}

void PluginBoard::resolveIssue(const QString& pluginId, const QString& issueId)
{
    plugin(pluginId).offerings().issues.resolve(
        issueId, [this, pluginId](const Result<Issues::Resolution>& outcome) {
            Link& link = plugin(pluginId).link();
            if (!outcome)
                return link.report(outcome.error());
            if (outcome->needsSetup) {
                // With several, there is no telling which one the issue is about.
                const QList<Configuration> stored = link.configurations();
                beginSetup(pluginId, stored.size() == 1 ? stored.first().id : QString());
            } else if (!outcome->message.isEmpty()) {
                link.notify({Notice::Level::Information, outcome->message, pluginId + " fixed"});
            }
        });
}

void PluginBoard::beginSetup(const QString& pluginId, const QString& configurationId)
{
    const QString returnAddress = QString("http://127.0.0.1:%1").arg(m_door.ports().privatePort) +
                                  QString::fromLatin1(signInReturnPath);
    plugin(pluginId).offerings().setup.begin(configurationId, returnAddress);
}

void PluginBoard::submitSetup(const QString& pluginId, const Json& values)
{
    plugin(pluginId).offerings().setup.submit(values);
}

void PluginBoard::abandonSetup(const QString& pluginId)
{
    plugin(pluginId).offerings().setup.abandon();
}

void PluginBoard::openInBrowser(const QString& pluginId, const QString& url)
{
    plugin(pluginId).offerings().setup.openInBrowser(url);
}

void PluginBoard::removeConfiguration(const QString& pluginId, const QString& configurationId)
{
    m_host.known().configurations().remove(pluginId, configurationId, reportingFailure());
    plugin(pluginId).reconfigure();
}

void PluginBoard::choose(const QString& pluginId, const QString& value)
{
    plugin(pluginId).offerings().players.choose(value);
}

} // namespace qd
