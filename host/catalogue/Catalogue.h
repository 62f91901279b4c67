#pragma once

#include "host/catalogue/Provider.h"

#include <QObject>

#include <memory>

namespace qd {

/// Every provider that keys can use, by id.
class Catalogue : public QObject {
    Q_OBJECT

public:
    using Providers = std::map<QString, std::shared_ptr<Provider>>;

    /// Adds a provider, or replaces the one with its id. Call it again when its info has changed.
    void publish(std::shared_ptr<Provider> provider);
    void remove(const QString& providerId);

    const Providers& providers() const { return m_providers; }
    Provider* provider(const QString& providerId) const;
    Text noSuchProvider(const QString& providerId) const;
    /// Null unless declared. The provider may be offline.
    const ActionSpec* action(const QString& providerId, const QString& actionId) const;

    /// The arguments that the action would run with right now, or why it cannot run.
    Result<Json> prepare(const QString& providerId, const QString& actionId, const Arguments& given) const;

    /// Rises with every change.
    qint64 generation() const { return m_generation; }

signals:
    void changed();

private:
    Providers m_providers;
    qint64 m_generation = 0;
};

} // namespace qd
