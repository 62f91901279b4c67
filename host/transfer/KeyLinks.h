#pragma once

#include "host/catalogue/Catalogue.h"

namespace qd {

/// Makes what an added key says of other keys follow them to their new ids.
class KeyLinks {
public:
    /// `newIds` has every key that is added. Without a catalogue, no argument is known to take a key.
    KeyLinks(QHash<QString, QString> newIds, const Catalogue* catalogue)
        : m_newIds(std::move(newIds))
        , m_catalogue(catalogue)
    {
    }

    /// The names `src.<source>.@<widgetId>.<field>`, in every text at any depth.
    void redirectNames(Json& json);
    void redirectArguments(Json& block);
    /// The ids that were met since the last call, of keys that are not added.
    QStringList takeStrangers();

private:
    QString redirected(const QString& text);

    QHash<QString, QString> m_newIds;
    const Catalogue* m_catalogue;
    QStringList m_strangers;
};

} // namespace qd
