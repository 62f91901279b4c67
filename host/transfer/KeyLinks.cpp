#include "host/transfer/KeyLinks.h"

#include "host/catalogue/KeysSource.h"

#include <QRegularExpression>

namespace qd {
namespace {

QString withEachReplaced(const QString& text, const QRegularExpression& pattern,
                         const std::function<QString(const QString&)>& replace)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) + replace(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

} // namespace

void KeyLinks::redirectNames(Json& json, std::string_view member)
{
    if (json.is_structured()) {
        for (const auto& part : json.items())
            redirectNames(part.value(), json.is_object() ? std::string_view(part.key()) : member);
    } else if (json.is_string() && json.get_ref<const std::string&>().find(".@") != std::string::npos) {
        const QString text = json.get<QString>();
        json = member == "variable" ? redirectedName(text)
               : member == "when"   ? redirectedExpression(text)
               : member == "label"  ? text
                                    : redirectedTemplate(text);
    }
}

QString KeyLinks::redirectedName(const QString& name)
{
    static const QRegularExpression form(R"(\A(\s*src\.[\w-]+\.@)(.{1,128})(\.[\w-]+\s*)\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch parts = form.match(name);
    if (!parts.hasMatch())
        return name;
    const QString id = parts.captured(2);
    if (!m_newIds.contains(id))
        m_strangers << id;
    return parts.captured(1) + m_newIds.value(id, id) + parts.captured(3);
}

QString KeyLinks::redirectedExpression(const QString& expression)
{
    // Quoted text is matched so that it is passed over.
    static const QRegularExpression token(R"("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`|[\w.@$]++)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return withEachReplaced(expression, token, [this](const QString& word) -> QString {
        const QString name = word.startsWith('`') ? word.sliced(1).chopped(1) : word;
        const QString newName = redirectedName(name);
        return newName == name ? word : '`' + newName + '`'; // A new id's dashes must not subtract.
    });
}

QString KeyLinks::redirectedTemplate(const QString& text)
{
    static const QRegularExpression hole(R"((?s)(?<=\{\{).*?(?=\}\}))");
    static const QRegularExpression loneName(R"(\A\s*[\w.@$/-]+\s*\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    const qsizetype end = text.lastIndexOf("}}") + 2;
    return withEachReplaced(text.left(end), hole,
                            [this](const QString& inside) {
                                return inside.contains(loneName) ? redirectedName(inside)
                                                                 : redirectedExpression(inside);
                            }) +
           text.mid(end);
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
