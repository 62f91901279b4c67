#pragma once

#include "host/base/Patience.h"
#include "host/base/Poll.h"
#include "host/catalogue/Variables.h"

#include <set>

namespace qd {

/// The last values of one plugin's variables, by their full names, and the polls that bring them.
class Readings {
public:
    /// How long a key, a flow or a listing waits for a value before it takes it for unset.
    static constexpr Duration longestWait = 2s;

    using Sources = QHash<QString, PollPtr>;

    Readings(Variables& variables, Clock& clock) : m_variables(variables), m_patience(clock) {}

    /// Replaces the names in `group`. Those that stay keep their values until the new polls answer.
    void declare(const QString& group, const Sources& sources);
    void add(const QString& group, const QString& name, const PollPtr& poll);
    /// Forgets those in `group` that nobody is reading, once there are more than `limit` in all.
    void prune(const QString& group, qsizetype limit);
    bool has(const QString& name) const { return m_entries.contains(name); }

    MaybeValue read(const QString& name) const { return m_entries.value(name).value; }
    /// False until it is set, and again from when it is doubted.
    bool knows(const QString& name) const { return m_entries.value(name).isKnown; }
    /// Ignores a name that is not declared.
    void set(const QString& name, MaybeValue value);
    /// The plugin has not said what they are now. Their last values stay, for keys to show.
    void doubt(const QStringList& names);
    void doubtAll() { doubt(m_entries.keys()); }

    /// Keeps these up to date, and no others.
    void want(const QStringList& names);
    void fetch(const QStringList& names, const std::function<void()>& ready);
    /// Those in `group`, or all.
    void outdate(const QString& group = {});

private:
    struct Entry {
        QString group;
        PollPtr poll;
        MaybeValue value;
        bool isKnown = false;
    };

    /// A copy, since a poll that answers at once may lead to new entries.
    std::set<PollPtr> pollsOf(const QString& group) const;

    Variables& m_variables;
    Patience m_patience;
    QHash<QString, Entry> m_entries;
};

} // namespace qd
