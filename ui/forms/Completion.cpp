#include "ui/forms/Completion.h"

#include "host/catalogue/SourceUse.h"
#include "host/expressions/Functions.h"

#include <QRegularExpression>

namespace qd {

QString spelledAsName(const QString& name)
{
    static const QRegularExpression plain(R"(\A[A-Za-z_@$][\w@$.]*\z)");
    return name.contains(plain) && !flagIn(name) ? name : '`' + name + '`';
}

std::optional<Suggestions> completionsAt(const QString& text, int cursor, const TextField::Options& options,
                                         const Workspace& workspace)
{
    const Syntax syntax = options.syntax;
    const QString before = text.left(cursor);
    const bool isInHole = before.lastIndexOf("{{") > before.lastIndexOf("}}");
    if (syntax == Syntax::Plain || (syntax == Syntax::Template && !isInHole))
        return std::nullopt;

    const auto isOfName = [](QChar each) {
        return each.isLetterOrNumber() || QStringView(u"._@$").contains(each);
    };
    const int from =
        syntax == Syntax::VariableName
            ? 0
            : static_cast<int>(before.crend() - std::find_if_not(before.crbegin(), before.crend(), isOfName));
    const QString word = before.mid(from);
    const QString lead = before.left(from).trimmed();
    Suggestions suggestions{.from = from, .areValues = syntax == Syntax::VariableName};
    const auto offer = [&](const QString& name, const QString& detail, const QString& inserted) {
        if (name.contains(word, Qt::CaseInsensitive) && suggestions.entries.size() < maxSuggestions)
            suggestions.entries.append({(name + "    " + detail).trimmed(), inserted});
    };
    if (lead.endsWith('|') && !lead.endsWith("||")) {
        for (const QString& name : functionNames())
            offer(name, {}, name);
        return suggestions;
    }
    const bool isInQuotes = before.mid(std::max<qsizetype>(before.lastIndexOf("{{"), 0)).count('"') % 2 == 1;
    if (isInQuotes || (word.isEmpty() ? !lead.isEmpty() && !lead.endsWith("{{") : word.front().isDigit()))
        return suggestions;

    const QString after = text.mid(cursor);
    const bool isClosed = syntax != Syntax::Template || after.section("{{", 0, 0).contains("}}");
    const auto spell = [&](const QString& name) {
        return syntax == Syntax::VariableName ? name : spelledAsName(name) + (isClosed ? "" : "}}");
    };
    for (const QString& input : options.inputs)
        offer(inputPrefix + input, {}, spell(inputPrefix + input));
    const SourceSpec* source = workspace.source(SourceUse::ofVariable(options.sourcePrefix()).source);
    for (const QString& field : source ? source->fields : QStringList())
        offer(thisPrefix + field, {}, spell(thisPrefix + field));
    for (const auto& [spec, value] : workspace.variables())
        offer(spec.name, revealHidden(displayText(value).left(24)), spell(spec.name));
    return suggestions;
}

std::optional<Result<QString>> liveResultOf(const QString& text, Syntax syntax, const Scope& variables)
{
    if ((syntax == Syntax::Template || syntax == Syntax::VariableName) && text.contains("{{")) {
        return Template::parse(text).map(
            [&](const Template& parsed) { return displayText(parsed.render(variables)); });
    }
    if (syntax == Syntax::Expression && !text.trimmed().isEmpty()) {
        return Expression::parse(text).map(
            [&](const Expression& parsed) { return displayText(parsed.evaluate(variables)); });
    }
    if (syntax == Syntax::VariableName && !text.isEmpty())
        return variables(text) ? exactText(*variables(text)) : displayText(std::nullopt);
    return std::nullopt;
}

} // namespace qd
