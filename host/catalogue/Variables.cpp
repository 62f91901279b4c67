#include "host/catalogue/Variables.h"

namespace qd {
namespace {

void awakenAll(QList<const Provider*> providers, const std::function<void()>& ready)
{
    if (providers.isEmpty())
        return ready();
    const auto waitingFor = std::make_shared<qsizetype>(providers.size());
    for (const Provider* provider : std::as_const(providers)) {
        provider->awaken([waitingFor, ready] {
            if (--*waitingFor == 0)
                ready();
        });
    }
}

} // namespace

Variables::Watch::Watch(Variables& variables, QStringList names, Listener changed)
    : m_variables(variables)
    , m_names(std::move(names))
    , m_changed(std::move(changed))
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
        if (watched->second.watches.isEmpty())
            m_variables.m_watched.erase(watched);
    }
}

Variables::Variables(const Catalogue& catalogue, Clock& clock) : m_catalogue(catalogue), m_clock(clock)
{
    connect(&catalogue, &Catalogue::changed, this, [this] { refreshAll({}); });
}

const Provider* Variables::providerOf(const QString& name) const
{
    return m_catalogue.provider(QStringView(name).left(name.indexOf('.')));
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

void Variables::whenKnown(const QStringList& names, const std::function<void()>& ready) const
{
    QList<const Provider*> providers;
    for (const QString& name : names) {
        if (const Provider* provider = providerOf(name); provider && !providers.contains(provider))
            providers << provider;
    }
    awakenAll(providers, ready);
}

void Variables::list(const std::function<void(const QList<VariableSpec>&)>& done) const
{
    awakenAll(m_catalogue.providers(), [this, done] {
        QList<VariableSpec> specs;
        for (const Provider* provider : m_catalogue.providers())
            specs += provider->variables();
        std::ranges::sort(specs, {}, &VariableSpec::name);
        done(specs);
    });
}

std::unique_ptr<Variables::Watch> Variables::watch(QStringList names, Listener changed)
{
    return std::unique_ptr<Watch>(new Watch(*this, std::move(names), std::move(changed)));
}

void Variables::follow(const QString& name, const Watch& watch)
{
    const auto [entry, isNew] = m_watched.try_emplace(name);
    entry->second.watches.insert(&watch);
    if (!isNew)
        return;
    whenKnown({name}, [this, name] {
        if (const auto watched = m_watched.find(name); watched != m_watched.end()) {
            sample(name, watched->second);
            watched->second.isKnown = true;
        }
    });
}

bool Variables::sample(const QString& name, Watched& watched)
{
    const Provider* provider = providerOf(name);
    // In this order, so that a change between the two calls is seen a moment early, not a period late.
    const auto steady = provider ? provider->steadyFor(name) : std::nullopt;
    MaybeValue value = provider ? provider->read(name) : std::nullopt;
    watched.nextSample = steady ? m_clock.after(*steady, [this, name] { refresh(name); }) : Timer();
    if (value == watched.last)
        return false;
    watched.last = std::move(value);
    return watched.isKnown;
}

void Variables::refresh(const QString& name)
{
    if (m_observer)
        m_observer();
    const auto watched = m_watched.find(name);
    if (watched == m_watched.end() || !sample(name, watched->second))
        return;
    for (const Watch* watch : std::as_const(watched->second.watches))
        watch->m_changed(name);
}

void Variables::refreshAll(const QString& prefix)
{
    if (m_observer)
        m_observer();
    QHash<const Watch*, QString> affected;
    for (auto& [name, watched] : m_watched) {
        if (!name.startsWith(prefix) || !sample(name, watched))
            continue;
        for (const Watch* watch : std::as_const(watched.watches))
            affected.insert(watch, name);
    }
    for (auto entry = affected.cbegin(); entry != affected.cend(); ++entry)
        entry.key()->m_changed(entry.value());
}

} // namespace qd
