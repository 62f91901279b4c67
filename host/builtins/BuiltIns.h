#pragma once

#include "host/surfaces/Surfaces.h"

namespace qd {

class DataSources;
class ObsConnection;
class Typist;
class WebClient;

/// Puts the built-in providers in the catalogue for as long as it exists. None touches the desktop until
/// used.
class BuiltIns {
public:
    struct Services {
        Catalogue& catalogue;
        DeckEditor& editor;
        Engine& engine;
        SecretStore& secrets;
        Surfaces& surfaces;
        const Approvals& approvals;
        DesktopSession& desktop;
        Database& database;
        Clock& clock;
    };

    explicit BuiltIns(const Services& services);
    ~BuiltIns();
    Q_DISABLE_COPY_MOVE(BuiltIns)

    /// Reads what the user has set up for them.
    Result<> load();
    DataSources& sources() const { return *m_sources; }
    ObsConnection& obs() const { return *m_obs; }

private:
    Catalogue& m_catalogue;
    std::unique_ptr<Typist> m_typist;
    std::unique_ptr<WebClient> m_web;
    std::shared_ptr<DataSources> m_sources;
    std::unique_ptr<ObsConnection> m_obs;
    QStringList m_ids;
};

} // namespace qd
