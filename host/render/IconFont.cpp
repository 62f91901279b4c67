#include "host/render/IconFont.h"

#include "host/base/Text.h"

#include <QFontDatabase>
#include <QHash>
#include <QResource>

namespace qd {
namespace {

/// Of a resource in which each line is a name, a space and its value.
QHash<QByteArrayView, QByteArrayView> indexOf(const QByteArray& table)
{
    QHash<QByteArrayView, QByteArrayView> values;
    for (QByteArrayView rest = table; rest.contains('\n'); rest = rest.sliced(rest.indexOf('\n') + 1)) {
        const QByteArrayView line = rest.first(rest.indexOf('\n'));
        if (const qsizetype space = line.indexOf(' '); space > 0)
            values.insert(line.first(space), line.sliced(space + 1));
    }
    return values;
}

/// Its values are code points in hex.
const QByteArray& iconTable()
{
    static const QByteArray table = QResource(":/icons/names.txt").uncompressedData();
    return table;
}

const QByteArray& synonymTable()
{
    static const QByteArray table = QResource(":/icon-synonyms.txt").uncompressedData();
    return table;
}

QByteArrayView codeOf(const QByteArray& name)
{
    static const auto codes = indexOf(iconTable());
    if (const QByteArrayView code = codes.value(name); !code.isEmpty())
        return code;
    static const auto synonyms = indexOf(synonymTable());
    if (synonyms.contains(name))
        return codes.value(synonyms[name]);
    // Only these last words can go: "microphone-muted" must not be drawn as a microphone.
    static const QByteArrayList decorations =
        QByteArray("alt bold box can circle fill filled launch open outline square variant").split(' ');
    const qsizetype dash = name.lastIndexOf('-');
    return dash > 0 && decorations.contains(name.mid(dash + 1)) ? codeOf(name.first(dash)) : QByteArrayView();
}

} // namespace

QFont iconFont(int pixelSize)
{
    static const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/icons/font.ttf"));
    QFont font(families);
    font.setPixelSize(std::max(pixelSize, 1));
    font.setStyleStrategy(QFont::NoFontMerging);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString iconGlyph(const QString& name)
{
    constexpr qsizetype longestName = 80;
    const char32_t character = codeOf(name.left(longestName).toUtf8()).toUInt(nullptr, 16);
    return character == 0 ? QString() : QString::fromUcs4(&character, 1);
}

QStringList iconNames()
{
    QStringList names;
    for (const QByteArray& line : iconTable().trimmed().split('\n'))
        names << line.left(line.indexOf(' '));
    return names;
}

QMultiHash<QString, QString> iconSynonyms()
{
    QMultiHash<QString, QString> synonyms;
    for (const QString& line : QString(synonymTable()).split('\n'))
        synonyms.insert(line.section(' ', 1), line.section(' ', 0, 0));
    return synonyms;
}

QStringList iconsLike(const QString& name)
{
    const QStringList names = iconNames();
    // Other icon sets tend to share a word with ours, where the spelling as a whole is far off.
    const QString shortName = name.left(32).toLower();
    QStringList alike;
    for (const QString& word : shortName.split('-')) {
        QStringList sharing = word.size() > 2 ? names.filter(word) : QStringList();
        std::ranges::stable_sort(
            sharing, {}, [&](const QString& each) { return std::pair(!each.startsWith(word), each.size()); });
        alike += sharing.mid(0, 3);
    }
    alike = alike.mid(0, 6) << nearestOf(names, shortName);
    alike.removeDuplicates();
    return alike;
}

} // namespace qd
