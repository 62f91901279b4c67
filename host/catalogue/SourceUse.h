#pragma once

#include "host/catalogue/Catalogue.h"

namespace qd {

/// A data source, with the arguments that a key gives it.
///
/// Both are spelt out in the names of its variables, as in `src.weather.?city=Oslo.temp`. So keys that ask
/// the same share one request, and to the guard other arguments are other variables.
struct SourceUse {
    static constexpr QLatin1String providerId{"src"};

    /// Of a name that is not in the form `src.<source>.@<widgetId>.<field>`.
    static SourceUse ofVariable(const QString& name);
    /// What comes before a field's name.
    QString prefix() const;
    /// Null for a source that the user has not defined.
    const SourceSpec* specIn(const Catalogue& catalogue) const;
    /// Those of its arguments that the source takes for secrets.
    QStringList secretsIn(const Catalogue& catalogue) const;

    QString source;
    TextMap arguments;
};

/// Refuses an argument that a key cannot give it: an unknown one, or a secret.
Result<> checkSourceArgument(const SourceSpec& source, const QString& name);

constexpr QLatin1String thisPrefix("this.");

/// The full name of what a key calls `this.<field>`, given its source's prefix. Other names stay as they are.
inline QString resolveThis(const QString& name, const QString& sourcePrefix)
{
    return !sourcePrefix.isEmpty() && name.startsWith(thisPrefix)
               ? sourcePrefix + name.sliced(thisPrefix.size())
               : name;
}

/// It refers to both of its arguments.
inline Scope withThis(const Scope& scope, const QString& sourcePrefix)
{
    return [&scope, &sourcePrefix](const QString& name) { return scope(resolveThis(name, sourcePrefix)); };
}

} // namespace qd
