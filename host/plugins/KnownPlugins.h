#pragma once

#include "host/base/Background.h"
#include "host/plugins/link/Link.h"

namespace qd {

class Plugin;

/// Every outside plugin that is or has been here, and what they share.
class KnownPlugins : public QObject {
public:
    /// What a plugin has said of itself can be asked for again, so it is saved at leisure.
    static constexpr Duration saveDelay = 2s;
    static constexpr Duration valueSaveDelay = 1min;

    struct Services {
        Catalogue& catalogue;
        Engine& engine;
        Surfaces& surfaces;
        DeviceHost& devices;
        SecretStore& secrets;
        Database& database;
        DesktopSession& desktop;
        Clock& clock;
        bool hasWindow;
    };

    KnownPlugins(const Services& services, PluginLogs& logs);
    ~KnownPlugins() override;
    Q_DISABLE_COPY_MOVE(KnownPlugins)

    Result<> load();

    PluginNews& news() { return m_news; }
    Configurations& configurations() { return m_configurations; }

    Plugin& obtain(const QString& pluginId);
    /// Null unless it is in the catalogue.
    Plugin* find(const QString& pluginId) const;
    /// Those in the catalogue, by id.
    QList<Plugin*> all() const;
    /// Unlike other news of a plugin, this goes to the disk at once. `done` may be empty.
    void forget(const QString& pluginId, Callback<> done = {});

private:
    void noteDeckChange(bool areKeysChanged) const;
    void save();

    Database& m_database;
    PluginNews m_news;
    Configurations m_configurations;
    std::unique_ptr<Layouts> m_layouts;
    std::map<QString, std::shared_ptr<Plugin>> m_plugins;
    std::unique_ptr<ScreenLock> m_screenLock;
    Background m_background{"plugins"};
    PluginServices m_shared;

    QSet<QString> m_unsaved;
    QHash<QString, std::size_t> m_savedHashes;
    Timer m_saveSoon;
    Timer m_saveSometime;
};

} // namespace qd
