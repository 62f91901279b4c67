#include "host/plugins/packages/Archive.h"

#include "host/plugins/packages/PackagePath.h"
#include "host/storage/OwnerOnly.h"

#include <QDir>
#include <QSet>
#include <QtEndian>

#include <zip.h>

#include <memory>

namespace qd {
namespace {

// A Unix mode, as ZIP keeps it on every platform.
constexpr quint32 fileTypeBits = 0170000;
constexpr quint32 plainFileType = 0100000;
constexpr quint32 folderType = 0040000;
constexpr quint32 executableBits = 0111;

Result<> quitting()
{
    return fail(Fault::Unavailable, Text::tr("Quarterdeck is quitting."));
}

Result<> tooManyEntries(const ArchiveLimits& limits)
{
    return fail(Fault::Invalid, Text::tr("It holds more than %1 files and folders.").arg(limits.entries));
}

/// The size of the archive's list of entries, which libzip reads into memory before it tells their number. It
/// tries every record near the end that might describe that list, so they are added up.
qint64 listedBytesOf(const QString& archivePath)
{
    constexpr qint64 endRecordBytes = 22;
    constexpr qint64 locatorBytes = 20;
    constexpr qint64 longestComment = 0x1'0000;
    QFile file(archivePath);
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    file.seek(std::max<qint64>(file.size() - longestComment - endRecordBytes - locatorBytes, 0));
    const QByteArray tail = file.readAll();
    qint64 bytes = 0;
    for (qsizetype at = 0; (at = tail.indexOf("PK\5\6", at)) >= 0 && at + endRecordBytes <= tail.size();
         ++at) {
        const char* record = tail.constData() + at;
        const bool isZip64 = at >= locatorBytes && QByteArrayView(record - locatorBytes, 4) == "PK\6\7";
        const qint64 longRecord = isZip64 ? qFromLittleEndian<qint64>(record - locatorBytes + 8) : 0;
        quint64 size = isZip64 ? 0 : qFromLittleEndian<quint32>(record + 12);
        if (isZip64 && longRecord >= 0 && longRecord < file.size() && file.seek(longRecord + 40))
            size = qFromLittleEndian<quint64>(file.read(8).leftJustified(8, 0).constData());
        if (size <= static_cast<quint64>(file.size()))
            bytes += static_cast<qint64>(size);
    }
    return bytes;
}

class Unpacker {
public:
    Unpacker(zip_t* zip, qint64 archiveBytes, const QString& folder, const ArchiveLimits& limits,
             std::stop_token stop)
        : m_zip(zip)
        , m_archiveBytes(archiveBytes)
        , m_folder(folder)
        , m_limits(limits)
        , m_stop(std::move(stop))
    {
    }

    Result<> unpack(zip_uint64_t index)
    {
        if (m_stop.stop_requested())
            return quitting();
        // libzip gives a NUL in a name as a space, so no name is cut short after it has been checked.
        const QString name = QString::fromUtf8(zip_get_name(m_zip, index, ZIP_FL_ENC_GUESS));
        const Result<QString> path = checkPackagePath(name);
        if (!path)
            return fail(path.error());
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(m_zip, index, 0, &system, &attributes);
        const quint32 mode = attributes >> 16U;
        const quint32 type = mode & fileTypeBits;
        if (type != 0 && type != plainFileType && type != folderType) {
            return fail(Fault::Invalid,
                        Text::tr("%1 is a link or a device, not a file.").arg(inQuotes(name)));
        }

        const bool isFolder =
            type == folderType || name.endsWith('/') || name.endsWith('\\') || path->isEmpty();
        if (!claim(*path, isFolder))
            return fail(Fault::Invalid, Text::tr("It holds %1 twice.").arg(inQuotes(name)));
        if (m_paths.size() > m_limits.entries)
            return tooManyEntries(m_limits);
        // A folder that cannot be made shows in the failure of its first file.
        m_folder.mkpath("./" + (isFolder ? *path : path->section('/', 0, -2)));
        return isFolder ? Result<>() : copyOut(index, *path, (mode & executableBits) != 0);
    }

private:
    /// In any case, since not every disk tells cases apart.
    bool claim(const QString& path, bool isFolder)
    {
        const QString name = path.toCaseFolded();
        if (m_files.contains(name) || (!isFolder && m_folders.contains(name)))
            return false;
        (isFolder ? m_folders : m_files).insert(name);
        m_paths.insert(path);
        return !path.contains('/') || claim(path.section('/', 0, -2), true);
    }

    Result<> copyOut(zip_uint64_t index, const QString& path, bool isExecutable)
    {
        const auto unreadable = [&](const char* cause) {
            return fail(Fault::Invalid, Text::tr("%1 cannot be unpacked: %2.").arg(inQuotes(path), cause));
        };
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(m_zip, index, 0),
                                                                       zip_fclose);
        if (!entry)
            return unreadable(zip_strerror(m_zip));
        QFile file(m_folder.filePath(path));
        const auto unwritable = [&] {
            return fail(Fault::Failed,
                        Text::tr("Cannot write %1: %2").arg(inQuotes(path), file.errorString()));
        };
        if (!createOwnFile(file, isExecutable))
            return unwritable();

        while (!m_stop.stop_requested()) {
            const qint64 count = zip_fread(entry.get(), m_buffer.data(), m_buffer.size());
            if (count <= 0)
                return count == 0 ? Result<>() : unreadable(zip_file_strerror(entry.get()));
            m_unpackedBytes += count;
            if (Result<> within = checkSizes(path, file.pos() + count); !within)
                return within;
            if (file.write(m_buffer.data(), count) != count)
                return unwritable();
        }
        return quitting();
    }

    /// By what really comes out, since the sizes that an archive states can lie.
    Result<> checkSizes(const QString& path, qint64 fileBytes) const
    {
        if (fileBytes > m_limits.fileMebibytes << 20) {
            return fail(Fault::Invalid,
                        Text::tr("%1 is larger than %2 MiB.").arg(inQuotes(path), m_limits.fileMebibytes));
        }
        if (m_unpackedBytes > m_limits.unpackedMebibytes << 20) {
            return fail(Fault::Invalid,
                        Text::tr("It unpacks to more than %1 MiB.").arg(m_limits.unpackedMebibytes));
        }
        if (m_unpackedBytes > m_archiveBytes * m_limits.compressionRatio) {
            return fail(
                Fault::Invalid,
                Text::tr("It unpacks to more than %1 times its size.").arg(m_limits.compressionRatio));
        }
        return {};
    }

    zip_t* m_zip;
    qint64 m_archiveBytes;
    QDir m_folder;
    ArchiveLimits m_limits;
    std::stop_token m_stop;
    QSet<QString> m_files;
    QSet<QString> m_folders;
    QSet<QString> m_paths; ///< Of both, as they are spelled: each may take room on the disk.
    qint64 m_unpackedBytes = 0;
    std::vector<char> m_buffer = std::vector<char>(256 * 1024);
};

} // namespace

Result<> unpackArchive(const QString& archivePath, const QString& folder, const ArchiveLimits& limits,
                       const std::stop_token& stop)
{
    const QFileInfo archive(archivePath);
    if (!archive.isFile() || !archive.isReadable())
        return fail(Fault::NotFound, Text::tr("There is no such file, or you may not read it."));
    if (archive.size() > limits.archiveMebibytes << 20)
        return fail(Fault::Invalid, Text::tr("It is larger than %1 MiB.").arg(limits.archiveMebibytes));
    constexpr qint64 mostBytesToListAnEntry = 1024;
    if (listedBytesOf(archivePath) > limits.entries * mostBytesToListAnEntry)
        return tooManyEntries(limits);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
        zip_open(qUtf8Printable(archivePath), ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        return fail(Fault::Invalid,
                    Text::tr("It is not a ZIP archive, or not all of one. Download it again."));
    }
    const qint64 entries = zip_get_num_entries(zip.get(), 0);
    if (entries > limits.entries)
        return tooManyEntries(limits);

    Unpacker unpacker(zip.get(), archive.size(), folder, limits, stop);
    for (qint64 index = 0; index < entries; ++index) {
        if (Result<> unpacked = unpacker.unpack(index); !unpacked)
            return unpacked;
    }
    return {};
}

} // namespace qd
