#include "host/catalogue/Variables.h"

#include "host/base/Countdown.h"

namespace qd {

Variables::Watch::Watch(Variables& variables, QStringList names, Listener changed, Change least)
    : m_variables(variables)
    , m_names(std::move(names))
    , m_changed(std::move(changed))
    , m_least(least)
{
    m_names.removeDuplicates();
    for (const QString& name : std::as_const(m_names))
        variables.follow(name, *this);
}

Variables::Watch::~Watch()
{
    for (const QString& name : std::as_const(m_names)) {
        const auto watched = m_variables.m_watched.find(name);
        watched->second.watches.remove(this);
        if (watched->second.watches.isEmpty()) {
            m_variables.m_watched.erase(watched);
            m_variables.noteWatchesOf(name);
        }
    }
}

Variables::Variables(const Catalogue& catalogue, Clock& clock) : m_catalogue(catalogue), m_clock(clock)
{
    connect(&catalogue, &Catalogue::changed, this, [this] { refreshAll({}); });
}

void Variables::noteWatchesOf(const QString& name) const
{
    if (const Provider* provider = providerOf(name))
        provider->noteWatches();
}

MaybeValue Variables::read(const QString& name) const
{
    const Provider* provider = providerOf(name);
    return provider ? provider->read(name) : std::nullopt;
}

Scope Variables::scope() const
{
    return [this](const QString& name) { return read(name); };
}

Scope Variables::scopeToShow() const
{
    return [this](const QString& name) {
        const Provider* provider = providerOf(name);
        return provider ? provider->readToShow(name) : std::nullopt;
    };
}

void Variables::whenKnown(const QStringList& names, const std::function<void()>& ready) const
{
    std::map<const Provider*, QStringList> wanted;
    for (const QString& name : names) {
        if (const Provider* provider = providerOf(name))
            wanted[provider] << name;
    }
    if (wanted.empty())
        return ready();
    const auto answered = countdown(wanted.size(), ready);
    for (const auto& [provider, itsNames] : wanted)
        provider->fetch(itsNames, answered);
}

void Variables::list(const std::function<void(const QList<VariableSpec>&)>& done) const
{
    const QList<const Provider*> providers = m_catalogue.providers();
    const auto answered = countdown(providers.size(), [this, done] {
        QList<VariableSpec> specs;
        for (const Provider* provider : m_catalogue.providers())
            specs += provider->variables();
        std::ranges::sort(specs, {}, &VariableSpec::name);
        done(specs);
    });
    for (const Provider* provider : providers)
        provider->awaken(answered);
}

QStringList Variables::watchedUnder(const QString& prefix) const
{
    QStringList names;
    for (const auto& entry : m_watched) {
        if (entry.first.startsWith(prefix))
            names << entry.first;
    }
    return names;
}

std::unique_ptr<Variables::Watch> Variables::watch(QStringList names, Listener changed, Change least)
{
    return std::unique_ptr<Watch>(new Watch(*this, std::move(names), std::move(changed), least));
}

void Variables::follow(const QString& name, const Watch& watch)
{
    const auto [entry, isNew] = m_watched.try_emplace(name);
    entry->second.watches.insert(&watch);
    if (!isNew)
        return;
    noteWatchesOf(name);
    whenKnown({name}, [this, name] {
        if (const auto watched = m_watched.find(name); watched != m_watched.end()) {
            sample(name, watched->second);
            watched->second.hasBeenAsked = true;
        }
    });
}

Variables::Change Variables::sample(const QString& name, Watched& watched)
{
    const Provider* provider = providerOf(name);
    // In this order, so that a change between the two calls is seen a moment early, not a period late.
    const auto steady = provider ? provider->steadyFor(name) : std::nullopt;
    MaybeValue value = provider ? provider->read(name) : std::nullopt;
    watched.nextSample = steady ? m_clock.after(*steady, [this, name] { refresh(name); }) : Timer();
    const bool isUnknown = !value && !(provider && provider->knows(name));
    Text doubt = provider ? provider->doubt(name) : Text();
    Change change =
        watched.isUnknown == isUnknown && watched.doubt == doubt ? Change::None : Change::Apparent;
    watched.isUnknown = isUnknown;
    watched.doubt = std::move(doubt);
    if (!isUnknown) {
        if (watched.last && *watched.last != value)
            change = Change::Real;
        watched.last.emplace(std::move(value));
    }
    return watched.hasBeenAsked ? change : Change::None;
}

void Variables::refresh(const QString& name)
{
    if (m_observer)
        m_observer();
    const auto watched = m_watched.find(name);
    if (watched == m_watched.end())
        return;
    const Change change = sample(name, watched->second);
    for (const Watch* watch : std::as_const(watched->second.watches)) {
        if (change >= watch->m_least)
            watch->m_changed(name);
    }
}

void Variables::refreshAll(const QString& prefix)
{
    if (m_observer)
        m_observer();
    QHash<const Watch*, QString> affected;
    for (auto& [name, watched] : m_watched) {
        const Change change = name.startsWith(prefix) ? sample(name, watched) : Change::None;
        if (change == Change::None)
            continue;
        for (const Watch* watch : std::as_const(watched.watches)) {
            if (change >= watch->m_least)
                affected.insert(watch, name);
        }
    }
    for (auto entry = affected.cbegin(); entry != affected.cend(); ++entry)
        entry.key()->m_changed(entry.value());
}

} // namespace qd
