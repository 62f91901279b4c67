#include "host/plugins/packages/LooseJson.h"
#include "host/plugins/packages/Manifest.h"
#include "host/plugins/packages/PackagePath.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Targets.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringConverter>

namespace qd::fuzz {
namespace {

void checkLooseness(const QByteArray& input)
{
    const Result<Json> loose = parseLooseJson(input, {});
    const Result<Json> commented = parseLooseJson(input, {}, JsonComments::Allowed);
    if (isAccepted(loose))
        check(commented == loose, "allowing comments changes nothing in a file without any");

    static const QRegularExpression trailingComma(R"([^\[{\s]\s*,\s*[\]}])");
    const bool takesLiberties =
        QStringConverter::encodingForData(input) || QString::fromLatin1(input).contains(trailingComma);
    const Result<Json> strict = parseJson(input, 64);
    check(strict ? loose == strict : !loose || takesLiberties,
          "only a byte order mark and trailing commas set loose JSON apart");
}

void checkStaysInside(const QString& path)
{
    const QString whole = "/package/" + path;
    check(path.isEmpty() || (QDir::cleanPath(whole) == whole && checkPackagePath(path) == path &&
                             !path.contains('\\') && !path.contains(':')),
          "a path is plain, and inside the package", path);
}

void checkOrder(const QString& version, const QList<Manifest::OtherPlugin>& others)
{
    const auto holdsOfItself = [&](const char* relation) {
        return VersionRange::parse(relation + version).value().contains(version);
    };
    check(holdsOfItself("=") && holdsOfItself(">=") && !holdsOfItself("<"), "a version equals itself");
    for (const Manifest::OtherPlugin& other : others) {
        check(VersionRange::parse(other.versions.text()).value().contains(version) ==
                  other.versions.contains(version),
              "a range means what it shows");
    }
}

} // namespace

void fuzzManifest(const QByteArray& input)
{
    checkLooseness(input);
    const Result<Manifest> manifest = parseManifest(input);
    if (!isAccepted(manifest))
        return;
    check(!manifest->id.isEmpty() && !manifest->id.contains('/'), "an id names one folder");
    checkStaysInside(manifest->icon);
    for (const Entrypoint& entrypoint : manifest->entrypoints)
        checkStaysInside(entrypoint.executable.path);
    for (const Manifest::File& file : manifest->files.value_or(QList<Manifest::File>()))
        checkStaysInside(file.path);
    checkOrder(manifest->version, manifest->dependencies + manifest->conflicts);
}

} // namespace qd::fuzz
