#include "host/transfer/Transfers.h"

#include "host/builtins/system/SoundVariables.h"
#include "host/runtime/Appearance.h"
#include "host/transfer/Merging.h"

namespace qd {
namespace {

struct Unpacked {
    DeckFile file;
    QStringList newPictures;
    Result<> stored; ///< If that failed, the pictures before it are still there.
};

/// The pictures are stored first, so that no saved key is ever without its own.
Result<Unpacked> unpack(const QString& path, const Pictures& pictures)
{
    return readDeckFile(path).map([&](const DeckFile& file) {
        Unpacked unpacked{file};
        for (const QString& icon : picturesUsedBy(file)) {
            if (pictures.has(icon) || !file.pictures.contains(icon))
                continue;
            unpacked.stored = pictures.put(icon, file.pictures[icon]);
            if (!unpacked.stored)
                break;
            unpacked.newPictures << icon;
        }
        return unpacked;
    });
}

/// One variable of the sound service that a key on these pages follows, or none.
QStringList anySoundNameOn(const Deck& deck, const QStringList& pageIds, const Catalogue& catalogue)
{
    for (const QString& pageId : pageIds) {
        for (const WidgetPtr& widget : deck.findPage(pageId)->widgets) {
            for (const QString& name : namesFollowedBy(*widget, catalogue)) {
                if (name.startsWith(soundPrefix))
                    return {name};
            }
        }
    }
    return {};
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
    m_underWay.insert(id);
    const auto read = [path = request.path, pictures = m_engine.pictures] { return unpack(path, pictures); };
    m_thread.run<Unpacked>(read, [this, id, request, done](const Result<Unpacked>& unpacked) {
        const auto finish = [this, id, request, done,
                             added = unpacked ? unpacked->newPictures
                                              : QStringList()](const Result<Imported>& imported) {
            m_underWay.remove(id);
            if (imported)
                return done(imported);
            dropUnused(added);
            done(fail(imported.error().fault,
                      Text::tr("Cannot import %1. %2 Nothing was changed.")
                          .arg(inQuotes(QFileInfo(request.path).fileName()), imported.error().message)));
        };
        if (!unpacked || !unpacked->stored)
            return finish(fail(unpacked ? unpacked->stored.error() : unpacked.error()));
        if (!m_underWay.contains(id))
            return finish(fail(Fault::Refused, Text::tr("It was stopped.")));
        write(id, request, unpacked->file, finish);
    });
    return id;
}

void Transfers::withdraw(WriteId id)
{
    m_underWay.remove(id);
    m_editor.withdraw(id, Text::tr("It was stopped."));
}

/// Another import or the person may have taken one up meanwhile.
void Transfers::dropUnused(const QStringList& pictures) const
{
    if (pictures.isEmpty() || !m_underWay.isEmpty())
        return;
    const QSet<QString> used = picturesUsedBy(*extract(m_editor.deck(), DeckFile::Scope::Deck, {}));
    for (const QString& icon : pictures) {
        if (!used.contains(icon))
            QFile::remove(m_engine.pictures.pathOf(icon));
    }
}

void Transfers::write(WriteId id, const ImportRequest& request, const DeckFile& file,
                      const Callback<Imported>& done)
{
    const QString name = QFileInfo(request.path).fileName();
    const auto imported = std::make_shared<Imported>(Imported{summaryOf(file, name)});
    const auto edit = [this, file, request, imported](const Deck& deck) {
        return mergeInto(deck, file, request.neighbourPageId, &m_engine.catalogue)
            .map([&](const Merged& merged) {
                imported->pageIds = merged.pageIds;
                for (const auto& [widgetId, pageId] : merged.capturedLinks) {
                    const Text text =
                        Text::tr("It goes to a page that was not in the file. Here that id is the page %1.")
                            .arg(inQuotes(deck.findPage(pageId)->name));
                    imported->problems.append(
                        {Problem::Kind::Doubtful, merged.deck.findWidget(widgetId)->widget->owner(), text});
                }
                for (const auto& [widgetId, otherId] :
                     merged.strayKeyLinks.mid(0, ProblemSearch::maxProblems)) {
                    imported->problems.append(
                        {Problem::Kind::Doubtful, merged.deck.findWidget(widgetId)->widget->owner(),
                         Text::tr("It names the key %1, which was not in the file.").arg(inQuotes(otherId))});
                }
                return merged.deck;
            });
    };
    const auto report = [this, imported, isWhole = file.scope == DeckFile::Scope::Deck,
                         done](const Result<Deck>& saved) {
        if (!saved)
            return done(fail(saved.error()));
        const auto search = [this, imported, isWhole, done] {
            m_problems.find(imported->pageIds, isWhole, [imported, done](const QList<Problem>& problems) {
                imported->problems += problems;
                done(*imported);
            });
        };
        // Which sound devices are missing is known only while something wants one.
        m_engine.variables.whenKnown(anySoundNameOn(*saved, imported->pageIds, m_engine.catalogue), search);
    };
    m_editor.submit({.id = id,
                     .author = {{}, name},
                     .edit = edit,
                     .done = report,
                     .isAllowedHeadless = request.isAllowedHeadless});
}

} // namespace qd
