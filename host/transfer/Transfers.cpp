#include "host/transfer/Transfers.h"

#include "host/transfer/Merging.h"

namespace qd {
namespace {

struct Unpacked {
    DeckFile file;
    QStringList newPicturePaths;
};

void removeFiles(const QStringList& paths)
{
    for (const QString& path : paths)
        QFile::remove(path);
}

/// The pictures are stored first, so that no saved key is ever without its own.
Result<Unpacked> unpack(const QString& path, const Pictures& pictures)
{
    return readDeckFile(path).and_then([&](const DeckFile& file) -> Result<Unpacked> {
        Unpacked unpacked{file};
        for (auto picture = file.pictures.cbegin(); picture != file.pictures.cend(); ++picture) {
            if (pictures.has(picture.key()))
                continue;
            if (const Result<> stored = pictures.put(picture.key(), *picture); !stored) {
                removeFiles(unpacked.newPicturePaths);
                return fail(stored.error());
            }
            unpacked.newPicturePaths << pictures.pathOf(picture.key());
        }
        return unpacked;
    });
}

Text summaryOf(const DeckFile& file, const QString& name)
{
    const std::array phrases{Text::tr("%1 has replaced the deck. Undo brings the earlier one back."),
                             Text::tr("The profile from %1 has been added."),
                             Text::tr("The page from %1 has been added.")};
    return phrases.at(static_cast<std::size_t>(file.scope)).arg(inQuotes(name));
}

} // namespace

void Transfers::exportTo(const ExportRequest& request, const Callback<QList<Text>>& done)
{
    Result<DeckFile> file = extract(m_editor.deck(), request.scope, request.id);
    if (!file)
        return done(fail(file.error()));
    dropSecrets(*file, m_engine.catalogue);
    m_thread.run<QList<Text>>(
        [request, file = *file, pictures = m_engine.pictures] {
            return writeDeckFile(request.path, file, pictures);
        },
        done);
}

WriteId Transfers::importFrom(const ImportRequest& request, const Callback<Imported>& done)
{
    const WriteId id = m_editor.newWriteId();
    const auto refuse = [request, done](const Error& cause) {
        done(fail(cause.fault, Text::tr("Cannot import %1. %2 Nothing was changed.")
                                   .arg(inQuotes(QFileInfo(request.path).fileName()), cause.message)));
    };
    const auto read = [path = request.path, pictures = m_engine.pictures] { return unpack(path, pictures); };
    m_thread.run<Unpacked>(read, [this, id, request, refuse, done](const Result<Unpacked>& unpacked) {
        if (!unpacked)
            return refuse(unpacked.error());
        write(id, request, unpacked->file,
              [refuse, done, added = unpacked->newPicturePaths](const Result<Imported>& imported) {
                  if (imported)
                      return done(imported);
                  removeFiles(added);
                  refuse(imported.error());
              });
    });
    return id;
}

void Transfers::write(WriteId id, const ImportRequest& request, const DeckFile& file,
                      const Callback<Imported>& done)
{
    const QString name = QFileInfo(request.path).fileName();
    const auto imported = std::make_shared<Imported>(Imported{summaryOf(file, name)});
    const auto edit = [file, request, imported](const Deck& deck) {
        return mergeInto(deck, file, request.neighbourPageId).map([&](const Merged& merged) {
            imported->pageIds = merged.pageIds;
            return merged.deck;
        });
    };
    const auto report = [this, imported, isWhole = file.scope == DeckFile::Scope::Deck,
                         done](const Result<Deck>& saved) {
        if (!saved)
            return done(fail(saved.error()));
        m_problems.find(imported->pageIds, isWhole, [imported, done](const QList<Problem>& problems) {
            imported->problems = problems;
            done(*imported);
        });
    };
    m_editor.submit({.id = id,
                     .author = {{}, name},
                     .edit = edit,
                     .done = report,
                     .isAllowedHeadless = request.isAllowedHeadless});
}

} // namespace qd
