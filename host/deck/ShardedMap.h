#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace qd {

/// A map whose copies share their contents. Changing a copy duplicates one shard, not the whole map.
template <typename Mapped>
class ShardedMap {
public:
    const Mapped* find(const QString& key) const
    {
        const Shard& shard = m_shards.at(shardOf(key));
        const auto found = shard.constFind(key);
        return found == shard.cend() ? nullptr : &*found;
    }

    void insert(const QString& key, const Mapped& value)
    {
        m_size += find(key) ? 0 : 1;
        m_shards[shardOf(key)].insert(key, value);
    }

    void remove(const QString& key) { m_size -= m_shards[shardOf(key)].remove(key) ? 1 : 0; }
    qsizetype size() const { return m_size; }

private:
    using Shard = QHash<QString, Mapped>;
    static constexpr qsizetype shardCount = 128;

    static qsizetype shardOf(const QString& key) { return static_cast<qsizetype>(qHash(key) % shardCount); }

    QList<Shard> m_shards = QList<Shard>(shardCount);
    qsizetype m_size = 0;
};

} // namespace qd
