#include "host/plugins/protocol/Identifiers.h"

#include <QRegularExpression>

namespace qd::protocol {
namespace {

constexpr qsizetype maxPluginIdLength = 128;
constexpr qsizetype maxLocalIdLength = 64;
constexpr const char* segment = "[a-z][a-z0-9]*(?:-[a-z0-9]+)*";

} // namespace

bool isPluginId(const QString& id)
{
    static const QRegularExpression grammar(
        QRegularExpression::anchoredPattern(QString(R"(%1(?:\.%1)+)").arg(segment)));
    return id.size() <= maxPluginIdLength && grammar.match(id).hasMatch();
}

bool isLocalId(const QString& id)
{
    static const QRegularExpression grammar(QRegularExpression::anchoredPattern(QString(segment)));
    return id.size() <= maxLocalIdLength && grammar.match(id).hasMatch();
}

QString tidyName(QString name, qsizetype maxLength)
{
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    name = name.trimmed().left(maxLength);
    return !name.isEmpty() && name.back().isHighSurrogate() ? name.chopped(1) : name;
}

} // namespace qd::protocol
