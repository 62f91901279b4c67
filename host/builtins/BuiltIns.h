#pragma once

#include "host/surfaces/Surface.h"

#include <QProcessEnvironment>

namespace qd {

/// Puts the built-in providers in the catalogue for as long as it exists. None touches the desktop until
/// used.
class BuiltIns {
public:
    struct Services {
        Catalogue& catalogue;
        Engine& engine;
        Surface& surface;
        const Approvals& approvals;
        Database& database;
        Clock& clock;
    };

    /// `userEnvironment` is from before we adjusted ours.
    BuiltIns(const Services& services, const QProcessEnvironment& userEnvironment);
    ~BuiltIns();
    Q_DISABLE_COPY_MOVE(BuiltIns)

private:
    struct Shared;

    Catalogue& m_catalogue;
    std::unique_ptr<Shared> m_shared;
    QStringList m_ids;
};

} // namespace qd
