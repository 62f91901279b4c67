#pragma once

#include "host/catalogue/Catalogue.h"

#include <QSet>

#include <unordered_map>

namespace qd {

/// Every provider's variables, under their full names. Only those that someone watches are followed.
class Variables : public QObject {
public:
    /// Gets one of the names that changed.
    using Listener = std::function<void(const QString& name)>;

    enum class Change {
        None,
        Apparent, ///< It has become unknown or doubtful, or is so no longer.
        Real,
    };

    /// Keeps a callback subscribed until it is destroyed, which must be before the variables are.
    class Watch {
    public:
        ~Watch();
        Q_DISABLE_COPY_MOVE(Watch)

    private:
        friend class Variables;
        Watch(Variables& variables, QStringList names, Listener changed, Change least);

        Variables& m_variables;
        QStringList m_names;
        Listener m_changed;
        Change m_least;
    };

    Variables(const Catalogue& catalogue, Clock& clock);

    MaybeValue read(const QString& name) const;
    Scope scope() const;
    /// For keys' looks, which outlast their provider's connection.
    Scope scopeToShow() const;
    /// Calls `ready` once `read` gives true values for these names, which is usually at once.
    void whenKnown(const QStringList& names, const std::function<void()>& ready) const;
    /// Every variable that exists, by name.
    void list(const std::function<void(const QList<VariableSpec>&)>& done) const;

    /// `changed` runs for each change from `least` up. It must not add or end a watch, nor write a variable.
    [[nodiscard]] std::unique_ptr<Watch> watch(QStringList names, Listener changed,
                                               Change least = Change::Apparent);
    QStringList watchedUnder(const QString& prefix) const;
    qsizetype watchedCount() const { return std::ssize(m_watched); }

    /// `observer` runs whenever any variable may have changed, come or gone. It may be empty.
    void observe(std::function<void()> observer) { m_observer = std::move(observer); }

    /// For providers: this variable, or any with this prefix, may have a new value.
    void refresh(const QString& name);
    void refreshAll(const QString& prefix);

private:
    struct Watched {
        std::optional<MaybeValue> last; ///< That its provider knew.
        bool isUnknown = false;
        Text doubt;
        QSet<const Watch*> watches;
        Timer nextSample;
        bool hasBeenAsked = false; ///< Learning a first value is no change.
    };

    const Provider* providerOf(const QString& name) const { return m_catalogue.providerOfVariable(name); }
    void noteWatchesOf(const QString& name) const;
    void follow(const QString& name, const Watch& watch);
    Change sample(const QString& name, Watched& watched);

    const Catalogue& m_catalogue;
    Clock& m_clock;
    std::unordered_map<QString, Watched> m_watched;
    std::function<void()> m_observer;
};

} // namespace qd
