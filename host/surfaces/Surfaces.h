#pragma once

#include "host/surfaces/Surface.h"

namespace qd {

/// The window's surface, and one for each device. Each is on a page of its own.
class Surfaces : public QObject {
    Q_OBJECT

public:
    static inline const QString windowId = "window";

    Surfaces(Engine& engine, Clock& clock);

    Surface& window() const { return *m_window; }
    /// The window's for a blank id, and null for a device's that is gone.
    Surface* find(const QString& id) const;
    QList<Surface*> all() const;
    Surface& add(const QString& id);
    void remove(const QString& id);

signals:
    /// One has come, gone or turned.
    void changed();

private:
    Engine& m_engine;
    Clock& m_clock;
    std::map<QString, std::unique_ptr<Surface>> m_surfaces;
    Surface* m_window;
};

} // namespace qd
