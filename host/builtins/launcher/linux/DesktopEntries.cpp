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

constexpr QLatin1String entrySuffix(".desktop");

/// Nothing for an entry that is marked as deleted.
std::optional<DesktopEntry> readEntry(const QString& id, const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    DesktopEntry entry{id, path, {}};
    for (int groups = 0; groups < 2 && !file.atEnd();) {
        const QByteArray line = file.readLine().trimmed();
        const qsizetype equals = line.indexOf('=');
        const QByteArray key = line.left(equals).trimmed();
        const QByteArray value = line.mid(equals + 1).trimmed();
        groups += line.startsWith('[') ? 1 : 0;
        if (key == "Hidden" && value == "true")
            return std::nullopt;
        if (key == "NoDisplay")
            entry.isInMenu = value != "true";
        if (key == "Name" || key.startsWith("Name["))
            entry.names.insert(key == "Name" ? 0 : entry.names.size(), QString::fromUtf8(value));
    }
    return entry;
}

} // namespace

QList<DesktopEntry> desktopEntries(const QProcessEnvironment& environment)
{
    std::map<QString, QString> pathsById;
    for (const QString& folder : applicationFolders(environment)) {
        for (QDirIterator files(folder, {'*' + entrySuffix}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            pathsById.emplace(
                QDir(folder).relativeFilePath(path).replace('/', '-').chopped(entrySuffix.size()), path);
        }
    }
    QList<DesktopEntry> entries;
    for (const auto& [id, path] : pathsById) {
        if (const std::optional<DesktopEntry> entry = readEntry(id, path))
            entries << *entry;
    }
    return entries;
}

QString findDesktopEntry(const QString& name, const QProcessEnvironment& environment)
{
    const QString id = name.endsWith(entrySuffix) ? name.chopped(entrySuffix.size()) : name;
    const QList<DesktopEntry> entries = desktopEntries(environment);
    const auto closeness = [&](const DesktopEntry& entry) {
        return std::array{entry.id.compare(id, Qt::CaseInsensitive) == 0,
                          entry.isInMenu && entry.names.contains(name, Qt::CaseInsensitive),
                          entry.id.endsWith('.' + id, Qt::CaseInsensitive)};
    };
    const auto closest = std::ranges::max_element(entries, {}, closeness);
    return closest != entries.end() && std::ranges::count(closeness(*closest), true) > 0 ? closest->path
                                                                                         : QString();
}

} // namespace qd
