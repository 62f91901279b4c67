#pragma once

#include "host/base/Clock.h"
#include "host/base/Field.h"
#include "host/devices/PictureFormat.h"

#include <QObject>

namespace qd {

/// A device's wish for a finished picture of each of its keys.
struct KeyImageFormat {
    PictureFormat picture;
    QSize pixels; ///< As delivered, after any turning.

    const char* contentType() const;
    Json toJson() const;

    bool operator==(const KeyImageFormat&) const = default;
};

/// What a plugin says of one model of device.
struct Layout {
    static constexpr int usualUpdatesPerSecond = 30;

    QString id;
    /// In columns and rows, and the same for a fixed grid. Empty unless it has exactly one grid.
    QSize smallest;
    QSize largest;
    std::optional<KeyImageFormat> keyImages;
    int updatesPerSecond = usualUpdatesPerSecond;

    bool operator==(const Layout&) const = default;
};

/// Runs inside `readJson`. A wish for key images that cannot be met is left out, and `warn` is told why.
Layout readLayout(const Field& descriptor, const std::function<void(const Text&)>& warn);

/// The layouts of all plugins, since a device may name another plugin's.
class Layouts : public QObject {
    Q_OBJECT

public:
    /// Beyond this, the one that was registered longest ago is forgotten.
    static constexpr qsizetype maxForEachPlugin = 64;

    void put(const QString& pluginId, const Layout& layout);
    /// `reference` is such as "org.example.pad::mini". An unknown one gets a layout that asks for nothing.
    Layout find(const QString& reference) const;

    Json memoryOf(const QString& pluginId) const;
    /// Runs inside `readJson`. With an absent field, it forgets the plugin's.
    void restore(const QString& pluginId, const Field& memory);

signals:
    void changed();

private:
    QHash<QString, QList<Layout>> m_layouts;
};

} // namespace qd
