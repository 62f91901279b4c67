#include "host/builtins/sources/Source.h"

#include "host/catalogue/SourceUse.h"
#include "host/deck/Members.h"

#include <QRegularExpression>

namespace qd {
namespace {

void checkWord(const QString& word, const Field& place)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z0-9_-]{1,64}\z)");
    if (!pattern.match(word).hasMatch()) {
        place.reject(
            Text::tr("%1 cannot be part of a variable's name. Use up to 64 of A-Z, a-z, 0-9, _ and -.")
                .arg(inQuotes(word)));
    }
}

QString readShortText(const Field& json)
{
    constexpr qsizetype maxLength = 4000;
    QString text = json.textOr().trimmed();
    if (text.size() > maxLength)
        json.reject(Text::tr("This may have %1 characters.").arg(maxLength));
    return text;
}

void readArguments(const Field& json, Source& source)
{
    for (const QString& name : placeholdersIn(source.address + '\n' + source.headers))
        source.arguments.try_emplace(name);
    for (const auto& [name, given] : json.members()) {
        given.allowOnly({"default", "secret"});
        if (!source.arguments.contains(name))
            given.reject(Text::tr("Neither the address nor a header has %1.").arg('{' + name + '}'));
        const Source::Argument& argument =
            source.arguments[name] = {readShortText(given["default"]), given["secret"].booleanOr(false)};
        if (argument.isSecret && !argument.usual.isEmpty())
            given["default"].reject(Text::tr("A secret has no default. It is set apart from its source."));
    }
}

void readFields(const Field& json, Source& source)
{
    static const QRegularExpression pointer(R"(\A(/([^~/]|~[01])*)*\z)");
    for (const auto& [name, given] : json.members()) {
        checkWord(name, given);
        if (Source::statusFields().contains(name)) {
            given.reject(
                Text::tr("Every source has a field %1 of its own. Choose another name.").arg(inQuotes(name)));
        }
        const QString& text = source.fields[name] = readShortText(given);
        if (!pointer.match(text).hasMatch()) {
            given.reject(
                Text::tr("%1 is not a JSON Pointer. Write it like \"/weather/0/temp\".").arg(inQuotes(text)));
        }
    }
    if (source.fields.size() > Source::maxFields)
        json.reject(Text::tr("A source may have %1 fields.").arg(qint64{Source::maxFields}));
}

} // namespace

QString Source::origin() const
{
    return toAddress(ownText(address)).map(originOf).value_or(QString());
}

SecretSlot Source::slotOf(const QString& argument) const
{
    return SecretSlot::ofConnection(SourceUse::providerId + '.' + id, name, origin(), argument);
}

QStringList Source::secretNames() const
{
    QStringList names;
    for (const auto& [argumentName, argument] : arguments) {
        if (argument.isSecret)
            names << argumentName;
    }
    return names;
}

Result<WebRequest> Source::requestWith(const TextMap& given, const TextMap& secrets) const
{
    for (const auto& entry : given) {
        if (const Result<> checked = checkSourceArgument(spec(), entry.first); !checked)
            return fail(checked.error());
    }
    std::map<QString, Piece> values;
    for (const auto& [argumentName, argument] : arguments) {
        const TextMap& from = argument.isSecret ? secrets : given;
        const QString value = from.contains(argumentName) ? from.at(argumentName) : argument.usual;
        if (value.isEmpty()) {
            const Text lack = argument.isSecret
                                  ? Text::tr("Its secret %1 is not set. Enter it under Setup > Connections.")
                                  : Text::tr("It needs a value for %1.");
            return fail(Fault::Invalid, lack.arg(inQuotes(argumentName)));
        }
        values[argumentName] = {argument.isSecret ? Piece::Kind::Secret : Piece::Kind::Filled, value};
    }
    return toAddress(fillPlaceholders(ownText(address), values)).and_then([&](const QUrl& url) {
        return toHeaders(fillPlaceholders(ownText(headers), values)).map([&](const WebHeaders& own) {
            return WebRequest{.address = url, .headers = WebHeaders{{"Accept", "application/json"}} + own};
        });
    });
}

SourceSpec Source::spec() const
{
    SourceSpec known{id, name};
    for (const auto& [argumentName, argument] : arguments) {
        known.arguments.append({.name = argumentName,
                                .kind = argument.isSecret ? ArgumentKind::Secret : ArgumentKind::Text,
                                .isRequired = true,
                                .defaultValue = argument.usual.isEmpty() ? Json() : Json(argument.usual)});
    }
    for (const auto& field : fields)
        known.fields << field.first;
    known.fields += statusFields();
    return known;
}

Source readSource(const Field& json)
{
    json.allowOnly({"id", "name", "url", "headers", "intervalSeconds", "arguments", "fields"});
    Source source{json["id"].text(), readName(json["name"]).trimmed(), readShortText(json["url"]),
                  readShortText(json["headers"])};
    checkWord(source.id, json["id"]);
    if (source.name.isEmpty())
        source.name = source.id;
    if (source.address.contains(u"{{") || source.headers.contains(u"{{")) {
        json[source.address.contains(u"{{") ? "url" : "headers"].reject(
            Text::tr("A source takes no templates. Write an argument in single braces, like {city}."));
    }
    json["url"].accept(toAddress(ownText(source.address)));
    json["headers"].accept(toHeaders(ownText(source.headers)));
    if (const Field seconds = json["intervalSeconds"])
        source.interval = std::chrono::seconds(seconds.integer());
    if (source.interval < Source::shortestInterval || source.interval > Source::longestInterval) {
        json["intervalSeconds"].reject(
            Text::tr("There may be %1 to %2 seconds between reads.")
                .arg(Source::shortestInterval.count(), Source::longestInterval.count()));
    }
    readArguments(json["arguments"], source);
    readFields(json["fields"], source);
    return source;
}

Json toJson(const Source& source)
{
    Json json{{"id", source.id},
              {"name", source.name},
              {"url", source.address},
              {"headers", source.headers},
              {"intervalSeconds", source.interval.count()},
              {"arguments", Json::object()},
              {"fields", Json::object()}};
    for (const auto& [name, argument] : source.arguments) {
        json["arguments"][name.toStdString()] =
            argument.isSecret ? Json{{"secret", true}} : Json{{"default", argument.usual}};
    }
    for (const auto& [name, pointer] : source.fields)
        json["fields"][name.toStdString()] = pointer;
    return json;
}

} // namespace qd
