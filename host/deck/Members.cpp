#include "host/deck/Members.h"

namespace qd {

QString readId(const Field& field)
{
    constexpr qsizetype maxIdLength = 128;
    QString id = field.filledText();
    const auto isInvisible = [](char32_t character) {
        const QChar::Category category = QChar::category(character);
        return category == QChar::Other_Control || category == QChar::Other_Format ||
               QChar::isNonCharacter(character);
    };
    if (id.size() > maxIdLength || std::ranges::any_of(id.toUcs4(), isInvisible))
        field.reject(Text::tr("An id has up to %1 characters, none of them invisible.").arg(maxIdLength));
    return id;
}

QString readName(const Field& field)
{
    QString name = field.textOr();
    if (name.size() > maxNameLength)
        field.reject(Text::tr("A name may have %1 characters.").arg(maxNameLength));
    return name;
}

} // namespace qd
