#include "host/plugins/Plugin.h"

#include "host/plugins/capabilities/HostChoices.h"

namespace qd {

Plugin::Plugin(const QString& id, const PluginServices& services, Remember remember)
    : m_remember(std::move(remember))
    , m_info{.id = id, .isOnline = false}
    , m_link(id, services)
    , m_assets(services.clock, std::bind_front(&Plugin::adoptIcon, this))
    , m_offerings(
          m_link, m_assets, [this] { reconfigure(); }, [this] { m_remember(Saving::Soon); })
    , m_descriptions(m_link, m_offerings.all,
                     {std::bind_front(&Plugin::onDescribed, this), [this] { goOnline(); },
                      [this](const Text& why) { m_verdicts.reject(why); }})
    , m_created(m_link, m_remember)
    , m_api(m_link, m_offerings, m_created)
    , m_state(m_link)
{
}

void Plugin::attach(const Session& session, protocol::Channel& channel, protocol::Invocations& invocations,
                    Verdicts verdicts)
{
    m_verdicts = std::move(verdicts);
    m_protocolVersion = session.protocolVersion;
    m_info.version = session.pluginVersion;
    // A managed plugin that gives no name has its id for one, and its manifest knows better.
    if (session.name != m_link.id)
        m_link.name = session.name;
    m_link.isManaged = session.isManaged;
    m_takesIcon = true;
    m_link.attach(channel, invocations);
    declare(session.capabilities);
}

void Plugin::declare(const QList<protocol::Capability>& capabilities)
{
    if (const Text problem = protocol::whatIsWrongWith(capabilities); !problem.isEmpty())
        return m_verdicts.reject(problem);
    m_capabilities = capabilities;
    const auto devices =
        std::ranges::find(capabilities, QString(m_offerings.devices.kind), &protocol::Capability::kind);
    m_offerings.devices.setVersion(devices == capabilities.end() ? 0 : devices->version.value_or(0));
    m_descriptions.declare(capabilities, m_protocolVersion);
}

bool Plugin::take(const protocol::Envelope& message)
{
    const std::string& type = message.type;
    if (type == "host.invoke") {
        m_api.take(message, m_protocolVersion);
    } else if (type == "host.cancel") {
        m_api.cancel(message.correlationId);
    } else if (type == "event.publish") {
        m_offerings.events.publish(message.payload);
    } else if (type == "state.update") {
        readJson<void>(message.payload,
                       [this](const Field& update) { m_descriptions.askAgain(update["kind"].text()); });
    } else if (type == "asset.begin" || type == "asset.chunk" || type == "asset.commit") {
        m_link.send(m_assets.take(message));
    } else if (type == "host.asset.ack") {
        m_offerings.devices.assets.takeAck(message);
    } else {
        return false;
    }
    return true;
}

void Plugin::detach()
{
    m_link.detach();
    m_descriptions.interrupt();
    m_api.interrupt();
    m_state.stop();
    m_assets.dropTransfers();
    m_offerings.setup.interrupt();
    m_offerings.devices.interrupt();
    if (std::exchange(m_info.isOnline, false))
        publish();
}

void Plugin::onDescribed(bool isListedAnew)
{
    m_remember(Saving::Soon);
    if (m_info.isOnline && isListedAnew)
        publish();
}

void Plugin::goOnline()
{
    if (std::exchange(m_info.isOnline, true))
        return;
    m_link.readings.outdate();
    m_link.services.engine.keys.forgetOutageOf(m_link.id);
    m_state.start(m_protocolVersion);
    m_remember(Saving::Soon);
    publish();
    m_verdicts.accept();
}

void Plugin::publish()
{
    m_info.name = Text(m_link.name);
    m_info.actions.clear();
    m_info.variables.clear();
    m_info.events = m_offerings.events.offered.events;
    for (const Offering* offering : m_offerings.all) {
        m_info.actions += offering->offered.actions;
        m_info.variables += offering->offered.variables;
    }
    m_link.services.catalogue.publish(shared_from_this());
    pollWhatIsWatched();
    emit m_link.services.news.statusChanged();
}

void Plugin::explainAbsence(const QString& name, const Text& why)
{
    if (m_link.name == m_link.id && !name.isEmpty())
        m_link.name = name;
    const bool isNews = std::exchange(m_info.whyOffline, why) != why && !m_info.isOnline;
    if (isNews || !isInCatalogue())
        publish();
}

void Plugin::reconfigure()
{
    m_link.push(R"({"api":"config"})");
    m_descriptions.askAllAgain();
    emit m_link.services.news.statusChanged();
}

void Plugin::adoptIcon(const QByteArray& image)
{
    // Once for each connection, since an adopted picture is never deleted.
    if (!std::exchange(m_takesIcon, false))
        return;
    const auto adopt = [pictures = m_link.services.engine.pictures, image] { return pictures.adopt(image); };
    m_link.services.background.run<QString>(adopt, [this](const Result<QString>& picture) {
        if (!picture)
            return m_link.warn(picture.error().message);
        if (std::exchange(m_info.picture, *picture) != *picture)
            onDescribed(true);
    });
}

Json Plugin::memory() const
{
    if (!isInCatalogue())
        return {};
    return {{"name", m_link.name},
            {"version", m_info.version},
            {"picture", m_info.picture},
            {"kinds", m_descriptions.toJson()},
            {"layouts", m_link.services.layouts.memoryOf(m_link.id)},
            {"variables", m_created.handles()}};
}

Result<> Plugin::restore(const Json& memory)
{
    return readJson<void>(memory, [this](const Field& json) {
        m_link.name = json["name"].textOr(m_link.id);
        m_info.version = json["version"].textOr();
        m_info.picture = json["picture"].textOr();
        m_descriptions.restore(json["kinds"]);
        m_link.services.layouts.restore(m_link.id, json["layouts"]);
        m_created.restore(json["variables"]);
        if (json)
            publish();
    });
}

void Plugin::forget()
{
    m_info.whyOffline = {};
    m_capabilities.clear();
    m_offerings.devices.forget();
    m_link.services.catalogue.remove(m_link.id);
    restore(Json());
    m_remember(Saving::Soon);
    emit m_link.services.news.statusChanged();
}

Offering& Plugin::offeringOf(const QString& actionId) const
{
    return **std::ranges::find_if(
        m_offerings.all, [&](const Offering* each) { return each->offered.action(actionId) != nullptr; });
}

void Plugin::run(ActionCall call, ActionCallback done)
{
    offeringOf(call.action).run(call, done);
}

void Plugin::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const
{
    const ArgumentSpec* argument = m_info.argumentOf(query);
    if (!argument)
        return done({});
    if (!argument->choiceSource.isEmpty())
        return done(fixedChoicesOf(*argument) + hostChoices(*argument, m_link));
    (query.isOfEvent ? static_cast<Offering&>(m_offerings.events) : offeringOf(query.action))
        .choices(query, done);
}

std::shared_ptr<void> Plugin::follow(KeyQuery query)
{
    return m_info.isOnline ? m_offerings.actions.follow(std::move(query)) : nullptr;
}

QList<VariableSpec> Plugin::variables() const
{
    QList<VariableSpec> specs = m_info.variables;
    specs.removeIf([](const VariableSpec& spec) { return spec.name.endsWith('>'); });
    return specs + m_offerings.catalog.listed() + m_created.specs();
}

bool Plugin::knows(const QString& name) const
{
    return m_info.isOnline && (m_link.readings.knows(name) || m_created.has(name));
}

MaybeValue Plugin::readToShow(const QString& name) const
{
    return m_link.readings.has(name) ? m_link.readings.read(name) : m_created.read(name);
}

void Plugin::awaken(const std::function<void()>& ready) const
{
    m_info.isOnline ? m_offerings.catalog.discover(ready) : ready();
}

void Plugin::fetch(const QStringList& names, const std::function<void()>& ready) const
{
    if (!m_info.isOnline)
        return ready();
    m_offerings.catalog.prepare(names);
    m_link.readings.fetch(names, ready);
}

void Plugin::pollWhatIsWatched()
{
    const QStringList names = m_info.isOnline
                                  ? m_link.services.engine.variables.watchedUnder(m_link.variableName({}))
                                  : QStringList();
    m_offerings.catalog.prepare(names);
    m_link.readings.want(names);
    m_offerings.catalog.subscribe(names);
}

} // namespace qd
