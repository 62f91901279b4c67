#include "host/catalogue/SourceUse.h"

#include <QUrl>

namespace qd {
namespace {

QString toNamePart(const QString& text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, {}, "."));
}

QString fromNamePart(const QString& part)
{
    return QUrl::fromPercentEncoding(part.toUtf8());
}

} // namespace

SourceUse SourceUse::ofVariable(const QString& name)
{
    SourceUse use{fromNamePart(name.section('.', 1, 1))};
    if (const QString query = name.section('.', 2, 2); query.startsWith('?')) {
        for (const QString& pair : query.sliced(1).split('&', Qt::SkipEmptyParts))
            use.arguments[fromNamePart(pair.section('=', 0, 0))] = fromNamePart(pair.section('=', 1));
    }
    return use;
}

QString SourceUse::prefix() const
{
    QStringList pairs;
    for (const auto& [name, value] : arguments)
        pairs << toNamePart(name) + '=' + toNamePart(value);
    return providerId + '.' + toNamePart(source) + '.' + (pairs.isEmpty() ? "" : '?' + pairs.join('&') + '.');
}

const SourceSpec* SourceUse::specIn(const Catalogue& catalogue) const
{
    const Provider* provider = catalogue.provider(QString(providerId));
    if (!provider)
        return nullptr;
    const QList<SourceSpec>& all = provider->info().sources;
    const auto found = std::ranges::find(all, source, &SourceSpec::id);
    return found == all.end() ? nullptr : &*found;
}

QStringList SourceUse::secretsIn(const Catalogue& catalogue) const
{
    QStringList names;
    const SourceSpec* spec = specIn(catalogue);
    for (const ArgumentSpec& argument : spec ? spec->arguments : QList<ArgumentSpec>()) {
        if (argument.kind == ArgumentKind::Secret && arguments.contains(argument.name))
            names << argument.name;
    }
    return names;
}

Result<> checkSourceArgument(const SourceSpec& source, const QString& name)
{
    const ArgumentSpec* argument = argumentNamed(source.arguments, name);
    if (argument && argument->kind == ArgumentKind::Secret) {
        return fail(Fault::Refused,
                    Text::tr("%1 is a secret argument, which no key and no agent can set. The user "
                             "enters it under Setup > Connections.")
                        .arg(inQuotes(name)));
    }
    if (argument)
        return {};
    QStringList declared;
    for (const ArgumentSpec& each : source.arguments) {
        if (each.kind != ArgumentKind::Secret)
            declared << each.name;
    }
    const Text problem =
        Text::tr("The source %1 has no argument %2.").arg(inQuotes(source.id), inQuotes(name));
    return fail(Fault::Invalid, withNearest(problem, name, declared));
}

} // namespace qd
