#include "host/transfer/KeyLinks.h"

#include "host/catalogue/KeysSource.h"
#include "host/expressions/Rewriting.h"
#include "host/expressions/Template.h"

#include <QRegularExpression>

namespace qd {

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
    QStringList names;
    if (!Expression::parse(expression).map([&](const Expression& parsed) { parsed.collectNames(names); }))
        return expression;
    if (names == QStringList{expression.trimmed()}) // Alone, it may have dashes.
        return redirectedName(expression);
    return withEachWord(expression, [this](const QString& word) -> QString {
        const QString name = word.startsWith('`') ? word.sliced(1).chopped(1) : word;
        const QString newName = redirectedName(name);
        return newName == name ? word : '`' + newName + '`'; // A new id's dashes must not subtract.
    });
}

QString KeyLinks::redirectedTemplate(const QString& text)
{
    if (!Template::parse(text))
        return text;
    return withEachHole(text, [this](const QString& inside) { return redirectedExpression(inside); });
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
