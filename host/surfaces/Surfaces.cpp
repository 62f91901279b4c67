#include "host/surfaces/Surfaces.h"

namespace qd {

Surfaces::Surfaces(Engine& engine, Clock& clock) : m_engine(engine), m_clock(clock), m_window(&add(windowId))
{
}

Surface* Surfaces::find(const QString& id) const
{
    const auto found = m_surfaces.find(id.isEmpty() ? windowId : id);
    return found == m_surfaces.end() ? nullptr : found->second.get();
}

QList<Surface*> Surfaces::all() const
{
    QList<Surface*> surfaces;
    for (const auto& entry : m_surfaces)
        surfaces << entry.second.get();
    return surfaces;
}

Surface& Surfaces::add(const QString& id)
{
    Surface& surface = *(m_surfaces[id] = std::make_unique<Surface>(id, m_engine, m_clock));
    connect(&surface, &Surface::turned, this, &Surfaces::changed);
    emit changed();
    return surface;
}

void Surfaces::remove(const QString& id)
{
    if (const auto entry = m_surfaces.extract(id)) {
        entry.mapped()->releaseAll();
        emit changed();
    }
}

} // namespace qd
