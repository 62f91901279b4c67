#pragma once

#include "host/base/Clock.h"
#include "host/catalogue/Provider.h"

namespace qd {

/// Scenes, groups and inputs share one set of names in OBS.
struct ObsRenaming {
    QString from;
    QString to;
    bool isOfScene = false; ///< Or of a group.
};

/// What OBS is like at one moment. Its lists are in the order that OBS shows.
struct ObsState {
    /// A recording or a stream.
    struct Output {
        bool isActive = false;
        bool isPaused = false;
        Duration counted{}; ///< Up to `since`.
        Instant since;

        bool isRunning() const { return isActive && !isPaused; }
        Duration timeAt(Instant now) const;
        void become(bool active, bool paused, Instant now);
    };
    /// One that has sound.
    struct Input {
        QString name;
        bool isMuted = false;
        double percent = 0;
    };
    /// A source's place in a scene.
    struct Item {
        QString name;
        QString holder; ///< The scene, or a group in it.
        qint64 id = 0;  ///< Within its holder.
        bool isVisible = false;
    };
    struct Scene {
        QString name;
        QList<Item> items; ///< One for each source.
    };

    MaybeValue read(const QString& variable, Instant now) const;
    /// Null unless the variable is a time.
    const Output* outputTimedBy(const QString& variable) const;
    /// Those that have a name of OBS's in them.
    QStringList namedVariables() const;

    // Each fails with the nearest name that there is.
    Result<const Scene*> findScene(const QString& name) const;
    Result<const Input*> findInput(const QString& name) const;
    Result<const Item*> findItem(const QString& sceneName, const QString& source) const;
    /// The same for the names in a variable, or in `obs.source.<scene>`.
    Result<> checkNamesIn(const QString& variable) const;

    void rename(const QString& from, const QString& to);
    /// What has happened since it was `earlier`.
    QList<Event> eventsSince(const ObsState& earlier) const;

    QString scene;
    QString previewScene; ///< Empty outside studio mode.
    bool isInStudioMode = false;
    bool hasVirtualCameraOn = false;
    Output record;
    Output stream;
    QList<Scene> scenes;
    QList<Input> inputs;
};

template <typename Named>
QStringList obsNamesOf(const QList<Named>& all)
{
    QStringList names;
    std::ranges::transform(all, std::back_inserter(names), &Named::name);
    return names;
}

} // namespace qd
