#include "host/builtins/launcher/linux/DesktopEntries.h"

#include <QDir>
#include <QDirIterator>

namespace qd {
namespace {

/// The user's own come first, and hide the system's with the same id.
QStringList applicationFolders(const QProcessEnvironment& environment)
{
    const auto valueOr = [&](const char* name, const QString& usual) {
        return environment.value(name).isEmpty() ? usual : environment.value(name);
    };
    QStringList folders{valueOr("XDG_DATA_HOME", QDir::homePath() + "/.local/share")};
    folders += valueOr("XDG_DATA_DIRS", "/usr/local/share:/usr/share").split(':', Qt::SkipEmptyParts);
    for (QString& folder : folders)
        folder += "/applications";
    return folders;
}

/// Its names in every language. None for an entry that is marked as deleted.
std::optional<QStringList> namesInEntry(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QStringList names;
    for (int groups = 0; groups < 2 && !file.atEnd();) {
        const QString line = QString::fromUtf8(file.readLine()).trimmed();
        const QString key = line.section('=', 0, 0).trimmed();
        const QString value = line.section('=', 1).trimmed();
        groups += line.startsWith('[') ? 1 : 0;
        if (key == "Hidden" && value == "true")
            return std::nullopt;
        if (key == "Name" || key.startsWith("Name["))
            names << value;
    }
    return names;
}

} // namespace

QString findDesktopEntry(const QString& name, const QProcessEnvironment& environment)
{
    constexpr QLatin1String suffix(".desktop");
    std::map<QString, QString> pathsById;
    for (const QString& folder : applicationFolders(environment)) {
        for (QDirIterator files(folder, {'*' + suffix}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            pathsById.emplace(
                QDir(folder).relativeFilePath(path).replace('/', '-').chopped(suffix.size()).toLower(), path);
        }
    }
    const QString wanted = (name.endsWith(suffix) ? name.chopped(suffix.size()) : name).toLower();
    if (const auto exact = pathsById.find(wanted); exact != pathsById.end() && namesInEntry(exact->second))
        return exact->second;
    QString byLastPart;
    for (const auto& [id, path] : pathsById) {
        const std::optional<QStringList> names = namesInEntry(path);
        if (names && names->contains(name, Qt::CaseInsensitive))
            return path;
        if (names && byLastPart.isEmpty() && id.endsWith('.' + wanted))
            byLastPart = path;
    }
    return byLastPart;
}

} // namespace qd
