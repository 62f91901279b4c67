#include "host/plugins/packages/Manifest.h"

#include "host/plugins/packages/LooseJson.h"
#include "host/plugins/packages/PackagePath.h"
#include "host/plugins/protocol/Identifiers.h"
#include "host/plugins/protocol/Limits.h"
#include "host/storage/Files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace qd {
namespace {

/// Plugins name the Macro Deck releases that they work with, so our own version would mean nothing to them.
constexpr const char* macroDeckVersion = "3.0.0";
constexpr qsizetype maxPluginNameLength = 128;
constexpr auto maxPermissions = 256U;

void requireNew(QSet<QString>& seen, const QString& value, const Field& place)
{
    if (seen.contains(value))
        place.reject(Text::tr("%1 is listed twice.").arg(inQuotes(place.text())));
    seen.insert(value);
}

QString readPluginId(const Field& id)
{
    if (!protocol::isPluginId(id.text()))
        id.reject(Text::tr("A plugin id is lowercase reverse-domain, like org.example.my-plugin."));
    return id.text();
}

NamedFile readNamedFile(const Field& path)
{
    return {path.accept(checkPackagePath(path.text())), path.text()};
}

QString readWebAddress(const Field& address)
{
    const QUrl url(address.textOr());
    if (!url.isEmpty() && (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")))
        address.reject(Text::tr("This must be a whole http or https address."));
    return address.textOr();
}

VersionRange readRange(const Field& range)
{
    const std::optional<VersionRange> read = VersionRange::parse(range.textOr("*"));
    if (!read)
        range.reject(Text::tr("Write *, or comparisons joined by commas, like >=1.2.0, <2.0.0."));
    return *read;
}

Entrypoint readEntrypoint(const Field& json)
{
    static const QRegularExpression script(R"(\.(sh|bat|cmd|ps1|command)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression majorAndMinor(QRegularExpression::anchoredPattern(R"([0-9]+\.[0-9]+)"));
    const Field executable = json["executable"];
    const Field kind = json["runtime"]["kind"];
    const Field dotnetVersion = json["runtime"]["dotnetVersion"];
    Entrypoint entrypoint{.executable = readNamedFile(executable),
                          .isFrameworkDependent = kind.textOr().toLower() == "frameworkdependent",
                          .dotnetVersion = dotnetVersion.textOr()};
    for (const Field& argument : json["arguments"].items())
        entrypoint.arguments << argument.text();

    if (kind && !entrypoint.isFrameworkDependent && kind.text().toLower() != "selfcontained")
        kind.reject(Text::tr("This must be SelfContained or FrameworkDependent."));
    if (entrypoint.executable.path.contains(script))
        executable.reject(Text::tr("A script cannot be an entrypoint."));
    if (entrypoint.executable.path.endsWith(".dll", Qt::CaseInsensitive) != entrypoint.isFrameworkDependent)
        executable.reject(Text::tr("A FrameworkDependent entrypoint is a .dll, and no other kind is."));
    if (entrypoint.isFrameworkDependent && !dotnetVersion.text().contains(majorAndMinor))
        dotnetVersion.reject(Text::tr("Write the major and minor version, like 10.0."));
    return entrypoint;
}

int readClamped(const Field& number, qint64 usual, qint64 min, qint64 max)
{
    return static_cast<int>(std::clamp(number ? number.integer() : usual, min, max));
}

HealthRules readHealth(const Field& json)
{
    const HealthRules usual;
    const QString path = json["path"].textOr().isEmpty() ? usual.path : json["path"].text();
    return {path.startsWith('/') ? path : '/' + path,
            1s * readClamped(json["intervalSeconds"], usual.interval / 1s, 5, 120),
            1s * readClamped(json["timeoutSeconds"], usual.timeout / 1s, 1, 10),
            readClamped(json["unhealthyThreshold"], usual.threshold, 2, 10)};
}

QList<Manifest::OtherPlugin> readOthers(const Field& list, QSet<QString>& seen)
{
    QList<Manifest::OtherPlugin> required;
    for (const Field& item : list.items()) {
        const Manifest::OtherPlugin other{item["id"].filledText(), readRange(item["versionRange"])};
        requireNew(seen, other.id, item["id"]);
        if (!item["optional"].booleanOr(false))
            required << other;
    }
    return required;
}

QList<Manifest::File> readFileList(const Field& list)
{
    static const QRegularExpression digest(QRegularExpression::anchoredPattern("sha256:[0-9a-f]{64}"));
    QList<Manifest::File> files;
    QSet<QString> seen;
    for (const Field& item : list.items()) {
        files.append({readNamedFile(item["path"]), item["sha256"].text(), item["size"].integer(0)});
        requireNew(seen, files.last().path.toCaseFolded(), item["path"]);
        if (!files.last().sha256.contains(digest))
            item["sha256"].reject(Text::tr("Write sha256: and then 64 lowercase hex digits."));
    }
    return files;
}

void checkCompatibility(const Field& json)
{
    if (const Field versions = json["protocol"]) {
        const int minimum = versions["minimum"].smallInteger(protocol::oldestVersion);
        versions["maximum"].smallInteger(minimum);
        if (minimum > protocol::newestVersion) {
            versions.reject(Text::tr("The plugin needs protocol version %1, and Quarterdeck speaks up to %2.")
                                .arg(minimum, protocol::newestVersion));
        }
    }
    if (const VersionRange range = readRange(json["macroDeck"]); !range.contains(macroDeckVersion)) {
        json["macroDeck"].reject(Text::tr("The plugin needs Macro Deck %1, and Quarterdeck stands in for %2.")
                                     .arg(inQuotes(range.text()), macroDeckVersion));
    }
}

void readIdentity(const Field& json, Manifest& manifest)
{
    manifest.id = readPluginId(json["id"]);
    manifest.name = json["name"].filledText().trimmed();
    if (protocol::tidyName(manifest.name, maxPluginNameLength) != manifest.name) {
        json["name"].reject(
            Text::tr("A name has up to %1 characters, and no control characters.").arg(maxPluginNameLength));
    }
    manifest.version = json["version"].text();
    if (!Version::parse(manifest.version))
        json["version"].reject(Text::tr("Write a semantic version, like 1.4.0 or 2.0.0-beta.1."));
}

void readListing(const Field& json, Manifest& manifest)
{
    constexpr qsizetype maxDescriptionLength = 4096;
    manifest.description = json["description"].textOr().left(maxDescriptionLength);
    if (const Field publisher = json["publisher"]) {
        manifest.publisher = protocol::tidyName(publisher["name"].filledText(), maxPluginNameLength);
        if (publisher["id"])
            readPluginId(publisher["id"]);
    }
    const QString repository = readWebAddress(json["repository"]);
    manifest.homepage = json["homepage"].textOr().isEmpty() ? repository : readWebAddress(json["homepage"]);
    if (!json["icon"].textOr().isEmpty())
        manifest.icon = readNamedFile(json["icon"]).path;

    QSet<QString> languages;
    for (const Field& language : json["languages"].items())
        requireNew(languages, language.filledText().toLower(), language);
    QSet<QString> permissions;
    if (json["permissions"].items().size() > maxPermissions)
        json["permissions"].reject(Text::tr("There may be %1 permissions.").arg(qint64{maxPermissions}));
    for (const Field& permission : json["permissions"].items()) {
        requireNew(permissions, permission.filledText(), permission);
        manifest.permissions << permission.text();
    }
}

Manifest readManifest(const Field& json)
{
    if (json["manifestVersion"].integer() != 1)
        json["manifestVersion"].reject(Text::tr("This version of Quarterdeck reads only version 1."));
    Manifest manifest;
    readIdentity(json, manifest);
    checkCompatibility(json["compatibility"]);
    readListing(json, manifest);

    for (const auto& [platform, entrypoint] : json["entrypoints"].members())
        manifest.entrypoints.insert(platform, readEntrypoint(entrypoint));
    if (manifest.entrypoints.isEmpty())
        json["entrypoints"].reject(Text::tr("A plugin needs at least one entrypoint."));
    manifest.gracefulStop =
        1s * readClamped(json["shutdown"]["gracefulTimeoutSeconds"], manifest.gracefulStop / 1s, 1, 60);
    manifest.health = readHealth(json["health"]);

    QSet<QString> plugins;
    manifest.dependencies = readOthers(json["dependencies"], plugins);
    manifest.conflicts = readOthers(json["conflicts"], plugins);
    QSet<QString> iconPacks;
    readOthers(json["iconPacks"], iconPacks);

    if (json["files"])
        manifest.files = readFileList(json["files"]);
    if (const Field signature = json["signature"]) {
        manifest.signature = {signature["algorithm"].text(), signature["keyId"].text(),
                              signature["value"].text(), signature["signedAt"].textOr()};
    }
    return manifest;
}

/// The usual slips in packing.
Text whyManifestIsMissing(const QDir& folder)
{
    const QStringList namesakes = folder.entryList({manifestFileName}, QDir::Files);
    if (!namesakes.isEmpty())
        return Text::tr("It has %1, but the name must be in lowercase.").arg(inQuotes(namesakes.first()));
    if (QDirIterator deeper(folder.path(), {manifestFileName}, QDir::Files, QDirIterator::Subdirectories);
        deeper.hasNext()) {
        return Text::tr("It has %1, but that must be at the top. Pack the folder's contents, not the folder.")
            .arg(inQuotes(folder.relativeFilePath(deeper.next())));
    }
    if (QDirIterator archives(folder.path(), {"*.zip", "*.macroDeckPlugin"}, QDir::Files,
                              QDirIterator::Subdirectories);
        archives.hasNext()) {
        return Text::tr("It holds another archive, %1. Unpack it, and install that one.")
            .arg(inQuotes(folder.relativeFilePath(archives.next())));
    }
    return Text::tr("It is not a plugin package.");
}

} // namespace

Result<Manifest> parseManifest(const QByteArray& bytes)
{
    // clang-format off
    const Field::Names names{
        "manifestVersion", "id", "name", "version", "description", "publisher", "repository", "homepage",
        "icon", "languages", "permissions", "compatibility", "protocol", "minimum", "maximum", "macroDeck",
        "entrypoints", "executable", "arguments", "runtime", "kind", "dotnetVersion", "shutdown",
        "gracefulTimeoutSeconds", "health", "path", "intervalSeconds", "timeoutSeconds", "unhealthyThreshold",
        "dependencies", "conflicts", "iconPacks", "versionRange", "optional", "files", "sha256", "size",
        "signature", "algorithm", "keyId", "value", "signedAt"};
    // clang-format on
    return parseLooseJson(bytes, names)
        .and_then([](const Json& json) { return readJson<Manifest>(json, readManifest); })
        .map_error([](const Error& error) {
            return Error{Fault::Invalid, Text::tr("See its %1. %2").arg(manifestFileName, error.message)};
        });
}

Result<Manifest> readManifestIn(const QString& folder)
{
    return readSmallFile(folder + '/' + manifestFileName).and_then(parseManifest);
}

Result<> checkHasManifest(const QString& folder)
{
    // By the listing, since Windows and macOS would also find a name in the wrong case.
    if (QDir(folder).entryList(QDir::Files).contains(manifestFileName))
        return {};
    return fail(Fault::Invalid,
                Text::tr("%1 is missing. %2").arg(manifestFileName, whyManifestIsMissing(folder)));
}

} // namespace qd
