#include "host/plugins/link/Configurations.h"

#include "host/base/Crypto.h"
#include "host/base/Log.h"

namespace qd {
namespace {

SecretSlot slotFor(const QString& pluginId, const Configuration& configuration, const QString& key)
{
    SecretSlot slot;
    slot.id = SecretSlot::idFor(Json::array({pluginId, configuration.id, key}));
    slot.owner = {Owner::Kind::Plugin, pluginId, pluginId};
    slot.call = configuration.title;
    slot.argument = key;
    return slot;
}

} // namespace

Result<> Configurations::load()
{
    const Statement query{"SELECT id, plugin_id, CAST(json AS BLOB) FROM plugin_configurations ORDER BY id"};
    return m_database.readEach(query, [this](const Row& row) {
        // One plugin's set-up is not worth refusing to start for.
        readJsonText<void>(row[2].toByteArray(), maxDeckJsonDepth, [&](const Field& json) {
            m_byPlugin[row[1].toString()].append({row[0].toString(), json["title"].text(),
                                                  json["values"].object(),
                                                  json["isOfPackage"].booleanOr(true)});
        }).or_else([&](const Error&) {
            qCWarning(logStorage).noquote() << "A configuration of" << row[1].toString() << "cannot be read.";
        });
        return Result<>();
    });
}

std::optional<Configuration> Configurations::find(const QString& pluginId, const QString& id) const
{
    for (const Configuration& configuration : of(pluginId)) {
        if (configuration.id == id)
            return configuration;
    }
    return std::nullopt;
}

void Configurations::save(const QString& pluginId, const Configuration& configuration, TextMap secrets,
                          const Callback<>& done)
{
    const JsonText text = Json{{"title", configuration.title},
                               {"values", configuration.values},
                               {"isOfPackage", configuration.isOfPackage}}
                              .dump();
    const std::optional<Configuration> earlier = find(pluginId, configuration.id);
    if (text.size() > maxBytes || (!earlier && of(pluginId).size() == maxPerPlugin)) {
        return done(fail(Fault::Invalid,
                         Text::tr("A plugin may have %1 configurations of 1 MiB each.").arg(maxPerPlugin)));
    }
    // The secrets go first, so that no saved configuration is without its own.
    if (!secrets.empty()) {
        const auto next = secrets.extract(secrets.begin());
        return setSecret(pluginId, configuration, next.key(), next.mapped(),
                         [this, pluginId, configuration, secrets, done](const Result<>& saved) {
                             saved ? save(pluginId, configuration, secrets, done) : done(saved);
                         });
    }

    // In memory at once, so that a change made before this one is on disk builds on it.
    const auto put = [this, pluginId, id = configuration.id](const std::optional<Configuration>& version) {
        QList<Configuration>& all = m_byPlugin[pluginId];
        all.removeIf([&](const Configuration& each) { return each.id == id; });
        if (version)
            all.insert(std::ranges::upper_bound(all, id, {}, &Configuration::id), *version);
    };
    put(configuration);
    const Statement write{
        "INSERT OR REPLACE INTO plugin_configurations (id, plugin_id, json) VALUES (?, ?, ?)",
        {configuration.id, pluginId, QString::fromStdString(text)}};
    m_database.commit({write}, [put, earlier, done](const Result<>& saved) {
        if (!saved)
            put(earlier);
        done(saved);
    });
}

void Configurations::setSecret(const QString& pluginId, const Configuration& configuration,
                               const QString& key, const QString& secret, const Callback<>& done)
{
    const SecretSlot slot = slotFor(pluginId, configuration, key);
    const bool isSet = m_secrets.isSet(slot.id);
    if (secret.isEmpty())
        return isSet ? m_secrets.forget(slot.id, done) : done({});
    if (!isSet && secretsOf(pluginId, configuration).size() >= maxSecretsInOne) {
        return done(
            fail(Fault::Invalid, Text::tr("A configuration may have %1 secrets.").arg(maxSecretsInOne)));
    }
    m_secrets.set(slot, secret, done);
}

void Configurations::revealSecret(const QString& pluginId, const Configuration& configuration,
                                  const QString& key, const Callback<QString>& done)
{
    m_secrets.revealIfSet(slotFor(pluginId, configuration, key).id, done);
}

QHash<QString, SecretSlot> Configurations::secretsOf(const QString& pluginId,
                                                     const Configuration& configuration) const
{
    QHash<QString, SecretSlot> found;
    for (const SecretSlot& slot : m_secrets.filledSlots()) {
        if (slot.owner.id == pluginId && slot.id == slotFor(pluginId, configuration, slot.argument).id)
            found.insert(slot.argument, slot);
    }
    return found;
}

void Configurations::remove(const QString& pluginId, const QString& id, const Callback<>& done)
{
    QList<Statement> statements;
    m_byPlugin[pluginId].removeIf([&](const Configuration& configuration) {
        if (!id.isEmpty() && configuration.id != id)
            return false;
        for (const SecretSlot& slot : secretsOf(pluginId, configuration)) {
            m_secrets.forget(slot.id,
                             [](const Result<>&) {}); // A failure is owed, and fails the commit below.
        }
        statements.append({"DELETE FROM plugin_configurations WHERE id = ?", {configuration.id}});
        return true;
    });
    m_database.commitOrOwe(statements, done);
}

} // namespace qd
