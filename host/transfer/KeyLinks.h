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

    /// The names `src.<source>.@<widgetId>.<field>`, wherever they are read as names. `member` is the one
    /// that holds `json`.
    void redirectNames(Json& json, std::string_view member = {});
    void redirectArguments(Json& block);
    /// The ids that were met since the last call, of keys that are not added.
    QStringList takeStrangers();

private:
    QString redirectedName(const QString& name);
    QString redirectedExpression(const QString& expression);
    QString redirectedTemplate(const QString& text);

    QHash<QString, QString> m_newIds;
    const Catalogue* m_catalogue;
    QStringList m_strangers;
};

} // namespace qd
