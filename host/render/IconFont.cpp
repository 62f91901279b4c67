#include "host/render/IconFont.h"

#include "host/base/Text.h"

#include <QByteArrayMatcher>
#include <QFontDatabase>
#include <QResource>

namespace qd {
namespace {

/// Each line is a name, a space and a code point in hex.
const QByteArray& iconTable()
{
    static const QByteArray table = QResource(":/icons/names.txt").uncompressedData();
    return table;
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
    const QByteArray& table = iconTable();
    const QByteArray lineStart = '\n' + name.toUtf8() + ' ';
    const qsizetype found = QByteArrayMatcher(lineStart).indexIn(table);
    if (found < 0)
        return {};
    const qsizetype code = found + lineStart.size();
    const char32_t character = table.sliced(code, table.indexOf('\n', code) - code).toUInt(nullptr, 16);
    return QString::fromUcs4(&character, 1);
}

QStringList iconsLike(const QString& name)
{
    QStringList names;
    for (const QByteArray& line : iconTable().trimmed().split('\n'))
        names << line.left(line.indexOf(' '));
    // Other icon sets tend to share a word with ours, where the spelling as a whole is far off.
    QStringList alike;
    for (const QString& word : name.left(80).toLower().split('-')) {
        QStringList sharing = word.size() > 2 ? names.filter(word) : QStringList();
        std::ranges::stable_sort(
            sharing, {}, [&](const QString& each) { return std::pair(!each.startsWith(word), each.size()); });
        alike += sharing.mid(0, 3);
    }
    alike = alike.mid(0, 6) << nearestOf(names, name);
    alike.removeDuplicates();
    return alike;
}

} // namespace qd
