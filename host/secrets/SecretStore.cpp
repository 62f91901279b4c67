#include "host/secrets/SecretStore.h"

#include "host/secrets/Cipher.h"

namespace qd {

SecretStore::SecretStore(DesktopSession& desktop, Database& database, const QString& keyFilePath,
                         Clock& clock)
    : m_database(database)
    , m_key(desktop, database, keyFilePath, clock)
{
}

Result<> SecretStore::load()
{
    const auto keep = [this](const Row& row) {
        Stored& stored = m_secrets[row[0].toString()];
        stored.slot.id = row[0].toString();
        stored.slot.owner = {static_cast<Owner::Kind>(row[1].toInt()), row[2].toString(), row[3].toString()};
        stored.slot.call = row[4].toString();
        stored.slot.argument = row[5].toString();
        stored.sealed = row[6].toByteArray();
        return Result<>();
    };
    return m_key.load().and_then([&] {
        return m_database.readEach(
            {"SELECT id, owner_kind, owner_id, owner_name, call, argument, sealed FROM secrets"}, keep);
    });
}

bool SecretStore::hasAnyOf(const Owner& owner) const
{
    return std::ranges::any_of(m_secrets,
                               [&](const auto& entry) { return entry.second.slot.owner.is(owner); });
}

bool SecretStore::hasAnyFor(const Owner& owner, const DoAction& call) const
{
    return std::ranges::any_of(m_secrets, [&](const auto& entry) {
        const SecretSlot& slot = entry.second.slot;
        return slot.owner.is(owner) && SecretSlot(owner, call, slot.argument).id == slot.id;
    });
}

QList<SecretSlot> SecretStore::filledSlots() const
{
    QList<SecretSlot> all;
    for (const auto& entry : m_secrets)
        all << entry.second.slot;
    return all;
}

QList<SecretSlot> SecretStore::expectedSlots() const
{
    QList<SecretSlot> all;
    for (const auto& entry : m_expected)
        all += entry.second;
    return all;
}

void SecretStore::expect(const QString& providerId, QList<SecretSlot> wanted)
{
    m_expected[providerId] = std::move(wanted);
    emit changed();
}

void SecretStore::set(const SecretSlot& slot, const QString& secret, Callback<> done)
{
    if (secret.isEmpty() || secret.size() > maxLength)
        return done(fail(Fault::Invalid, Text::tr("A secret has 1 to %1 characters.").arg(maxLength)));
    m_beingSet << slot;
    const auto finish = [this, id = slot.id, done = std::move(done)](const Result<>& outcome) {
        m_beingSet.erase(std::ranges::find(std::as_const(m_beingSet), id, &SecretSlot::id));
        emit changed();
        for (const std::function<void()>& action : std::exchange(m_afterNextSet, {}))
            action();
        done(outcome);
    };
    m_key.obtain([this, slot, secret, finish](const Result<QByteArray>& key) {
        const std::optional<QByteArray> sealed =
            key ? seal(*key, secret.toUtf8(), slot.id.toUtf8()) : std::nullopt;
        if (!sealed) {
            return finish(fail(key ? Error{Fault::Failed, Text::tr("The key to your secrets is damaged.")}
                                   : key.error()));
        }
        const Statement save{"INSERT OR REPLACE INTO secrets (id, owner_kind, owner_id, owner_name, call, "
                             "argument, sealed) "
                             "VALUES (?, ?, ?, ?, ?, ?, ?)",
                             {slot.id, static_cast<int>(slot.owner.kind), slot.owner.id, slot.owner.name,
                              slot.call, slot.argument, *sealed}};
        m_database.commit({save}, [this, stored = Stored{slot, *sealed}, finish](const Result<>& saved) {
            if (saved) {
                m_secrets.insert_or_assign(stored.slot.id, stored);
                emit slotChanged(stored.slot.id);
            }
            finish(saved);
        });
    });
}

void SecretStore::forget(const QString& slotId, Callback<> done)
{
    if (m_secrets.erase(slotId) == 0) {
        return m_database.settleThen(
            {Fault::NotFound, Text::tr("No secret %1 is set.").arg(inQuotes(slotId))}, std::move(done));
    }
    QList<Statement> statements{{"DELETE FROM secrets WHERE id = ?", {slotId}}};
    if (m_secrets.empty() && m_beingSet.isEmpty())
        statements << m_key.abandon();
    emit changed();
    emit slotChanged(slotId);
    m_database.commitOrOwe(statements, [this, slotId, done = std::move(done)](const Result<>& saved) {
        if (m_secrets.erase(slotId) > 0) // A `set` was on its way to disk ahead of this.
            emit changed();
        done(saved);
    });
}

bool SecretStore::isSetting(const QString& slotId) const
{
    return std::ranges::count(m_beingSet, slotId, &SecretSlot::id) > 0;
}

bool SecretStore::isSettingAnyOf(const Owner& owner) const
{
    return std::ranges::any_of(m_beingSet, [&](const SecretSlot& slot) { return slot.owner.is(owner); });
}

void SecretStore::afterNextSet(std::function<void()> action)
{
    m_afterNextSet.push_back(std::move(action));
}

void SecretStore::revealIfSet(const QString& slotId, Callback<QString> done)
{
    if (isSetting(slotId))
        return afterNextSet([this, slotId, done = std::move(done)] { revealIfSet(slotId, done); });
    isSet(slotId) ? reveal(slotId, std::move(done)) : done(QString());
}

void SecretStore::reveal(const QString& slotId, Callback<QString> done)
{
    if (isSetting(slotId))
        return afterNextSet([this, slotId, done = std::move(done)] { reveal(slotId, done); });
    m_key.obtain([this, slotId, done = std::move(done)](const Result<QByteArray>& key) {
        if (!key)
            return done(fail(key.error()));
        const auto stored = m_secrets.find(slotId);
        const auto secret =
            stored == m_secrets.end() ? std::nullopt : unseal(*key, stored->second.sealed, slotId.toUtf8());
        done(secret ? Result<QString>(QString::fromUtf8(*secret))
                    : fail(Fault::Failed,
                           Text::tr("A secret cannot be read. Enter it again under Setup > Secrets.")));
    });
}

} // namespace qd
