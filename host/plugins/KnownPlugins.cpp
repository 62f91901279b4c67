#include "host/plugins/KnownPlugins.h"

#include "host/base/Log.h"
#include "host/builtins/core/Keyboard.h"
#include "host/plugins/Plugin.h"
#include "host/plugins/devices/Layouts.h"

namespace qd {

KnownPlugins::KnownPlugins(const Services& services, PluginLogs& logs)
    : m_database(services.database)
    , m_configurations(services.database, services.secrets)
    , m_layouts(std::make_unique<Layouts>())
    , m_screenLock(makeScreenLock(services.desktop))
    , m_shared{services.catalogue,
               services.engine,
               services.surfaces,
               services.devices,
               *m_layouts,
               m_configurations,
               logs,
               m_news,
               *m_screenLock,
               m_background,
               services.clock,
               services.hasWindow}
{
    connect(&services.engine.editor, &DeckEditor::changed, this, [this] { noteDeckChange(true); });
    connect(&services.engine.guests, &GuestProfiles::changed, this, [this] { noteDeckChange(false); });
    connect(&services.surfaces, &Surfaces::changed, this, [this] { noteDeckChange(false); });
}

KnownPlugins::~KnownPlugins()
{
    save();
    const QSignalBlocker quietly(m_shared.catalogue);
    for (const auto& entry : m_plugins)
        m_shared.catalogue.remove(entry.first);
}

Result<> KnownPlugins::load()
{
    m_shared.engine.pictures.dropBorrowed();
    const auto restore = [this](const QList<Row>& rows) {
        for (const Row& row : rows) {
            const QString id = row[0].toString();
            const QByteArray text = row[1].toByteArray();
            m_savedHashes.insert(id, qHash(text));
            if (!parseJson(text).and_then(std::bind_front(&Plugin::restore, &obtain(id))))
                qCWarning(logStorage).noquote() << "What" << id << "last said of itself cannot be read.";
        }
    };
    return m_configurations.load()
        .and_then(
            [this] { return m_database.read({"SELECT plugin_id, CAST(json AS BLOB) FROM plugin_memories"}); })
        .map(restore);
}

Plugin& KnownPlugins::obtain(const QString& pluginId)
{
    std::shared_ptr<Plugin>& plugin = m_plugins[pluginId];
    if (!plugin) {
        plugin = std::make_shared<Plugin>(pluginId, m_shared, [this, pluginId](Saving saving) {
            m_unsaved.insert(pluginId);
            const bool isSoon = saving == Saving::Soon;
            if (Timer& timer = isSoon ? m_saveSoon : m_saveSometime; !timer.isPending())
                timer = m_shared.clock.after(isSoon ? saveDelay : valueSaveDelay, [this] { save(); });
        });
    }
    return *plugin;
}

Plugin* KnownPlugins::find(const QString& pluginId) const
{
    const auto found = m_plugins.find(pluginId);
    return found != m_plugins.end() && found->second->isInCatalogue() ? found->second.get() : nullptr;
}

QList<Plugin*> KnownPlugins::all() const
{
    QList<Plugin*> plugins;
    for (const auto& entry : m_plugins) {
        if (entry.second->isInCatalogue())
            plugins << entry.second.get();
    }
    return plugins;
}

void KnownPlugins::forget(const QString& pluginId, Callback<> done)
{
    obtain(pluginId).forget();
    save();
    m_database.commitOrOwe({}, std::move(done));
}

void KnownPlugins::noteDeckChange(bool areKeysChanged) const
{
    for (const auto& entry : m_plugins)
        entry.second->noteDeckChange(areKeysChanged);
}

void KnownPlugins::save()
{
    for (const QString& id : std::exchange(m_unsaved, {})) {
        const Json memory = m_plugins.at(id)->memory();
        const QByteArray text = QByteArray::fromStdString(memory.dump());
        if (std::exchange(m_savedHashes[id], qHash(text)) == qHash(text))
            continue;
        const Statement statement =
            memory.is_null()
                ? Statement{"DELETE FROM plugin_memories WHERE plugin_id = ?", {id}}
                : Statement{"INSERT OR REPLACE INTO plugin_memories (plugin_id, json) VALUES (?, ?)",
                            {id, QString(text)}};
        m_database.commit({statement}, [self = QPointer(this), id](const Result<>& saved) {
            if (self && !saved) { // It goes with the next change, or on quitting.
                self->m_savedHashes.remove(id);
                self->m_unsaved.insert(id);
            }
        });
    }
}

} // namespace qd
