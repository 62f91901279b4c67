#include "host/builtins/sources/SourceList.h"

#include "host/catalogue/SourceUse.h"

namespace qd {

Result<> SourceList::load()
{
    const auto keep = [this](const Row& row) {
        return readJsonText<Source>(row[0].toByteArray(), maxDeckJsonDepth, readSource)
            .map([this](const Source& source) { m_sources.insert(source.id, source); });
    };
    return m_database.readEach({"SELECT json FROM sources"}, keep).map([this] {
        if (!m_sources.isEmpty())
            announce();
    });
}

const Source* SourceList::find(const QString& id) const
{
    const auto found = m_sources.find(id);
    return found == m_sources.end() ? nullptr : &*found;
}

Text SourceList::noSuchSource(const QString& id) const
{
    return withNearest(Text::tr("There is no data source %1 under Setup > Connections.").arg(inQuotes(id)),
                       id, m_sources.keys());
}

void SourceList::save(const Source& source, TextMap secrets, const Callback<>& done)
{
    if (!find(source.id) && m_sources.size() >= maxSources)
        return done(fail(Fault::Invalid, Text::tr("There may be %1 data sources.").arg(maxSources)));
    // The secrets go first, so that the source is never read without them.
    if (!secrets.empty()) {
        const auto next = secrets.extract(secrets.begin());
        return m_secrets.set(source.slotOf(next.key()), next.mapped(),
                             [this, source, secrets, done](const Result<>& saved) {
                                 saved ? save(source, secrets, done) : done(saved);
                             });
    }
    const Statement write{"INSERT OR REPLACE INTO sources (id, json) VALUES (?, ?)",
                          {source.id, QString::fromStdString(toJson(source).dump())}};
    m_database.commit({write}, [this, source, done](const Result<>& saved) {
        if (saved) {
            m_sources.insert(source.id, source);
            announce();
        }
        done(saved);
    });
}

void SourceList::remove(const QString& id, const Callback<>& done)
{
    const Source* source = find(id);
    if (!source)
        return done(fail(Fault::NotFound, noSuchSource(id)));
    const Owner owner = source->slotOf({}).owner;
    for (const SecretSlot& slot : m_secrets.filledSlots()) {
        if (slot.owner.is(owner))
            m_secrets.forget(slot.id, [](const Result<>&) {}); // If that fails, so does the commit behind it.
    }
    m_database.commit({{"DELETE FROM sources WHERE id = ?", {id}}}, [this, id, done](const Result<>& saved) {
        if (saved) {
            m_sources.remove(id);
            announce();
        }
        done(saved);
    });
}

void SourceList::announce()
{
    QList<SecretSlot> expected;
    for (const Source& source : std::as_const(m_sources)) {
        for (const QString& name : source.secretNames())
            expected << source.slotOf(name);
    }
    m_secrets.expect(SourceUse::providerId, expected);
    emit changed();
}

} // namespace qd
