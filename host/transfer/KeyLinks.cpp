#include "host/transfer/KeyLinks.h"

#include "host/catalogue/KeysSource.h"

#include <QRegularExpression>

namespace qd {

void KeyLinks::redirectNames(Json& json)
{
    if (json.is_structured()) {
        for (Json& part : json)
            redirectNames(part);
    } else if (json.is_string() && json.get_ref<const std::string&>().find(".@") != std::string::npos) {
        json = redirected(json.get<QString>());
    }
}

QString KeyLinks::redirected(const QString& text)
{
    // A name may hold anything where it is the whole text or in backticks, and dashes where it is alone in
    // a hole. Elsewhere it is bare, and a new id may have dashes that would then subtract.
    static const QRegularExpression name(
        R"((?|\A(src\.[\w-]+\.@)([^\s<>=!&|]{1,128})(\.[\w-]+)\z)"
        R"(|(?<=`)(src\.[\w-]+\.@)([^`]{1,128})(\.[\w-]+)(?=`))"
        R"(|\{\{\s*\K(src\.[\w-]+\.@)([\w.@$/-]{1,128})(\.[\w-]+)(?=\s*\}\}))"
        R"(|(?<![\w.])(src\.\w+\.@)([\w.@$]{1,128})(\.\w+)(?<bare>)))",
        QRegularExpression::UseUnicodePropertiesOption);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        const QString id = match.captured(2);
        if (!m_newIds.contains(id))
            m_strangers << id;
        const QString newId = m_newIds.value(id, id);
        const QString quote = match.hasCaptured("bare") && newId != id ? "`" : "";
        result += text.sliced(copied, match.capturedStart() - copied) + quote + match.captured(1) + newId +
                  match.captured(3) + quote;
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

void KeyLinks::redirectArguments(Json& block)
{
    if (!m_catalogue || block.value("block", Json()) != "doAction")
        return;
    const ActionSpec* action =
        m_catalogue->action(block["plugin"].get<QString>(), block["action"].get<QString>());
    for (const ArgumentSpec& argument : action ? action->arguments : QList<ArgumentSpec>()) {
        const auto place = Json::json_pointer("/args") / argument.name.toStdString() / "text";
        if (argument.choiceSource != keysSource || !block.contains(place))
            continue;
        if (const QString id = block[place].get<QString>(); m_newIds.contains(id)) {
            block[place] = m_newIds[id];
        } else if (!id.isEmpty() && id != "$self" && !id.contains(u"{{")) {
            m_strangers << id;
        }
    }
}

QStringList KeyLinks::takeStrangers()
{
    m_strangers.removeDuplicates();
    return std::exchange(m_strangers, {});
}

} // namespace qd
