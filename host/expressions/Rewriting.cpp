#include "host/expressions/Rewriting.h"

namespace qd {

QString withEachMatch(const QString& text, const QRegularExpression& pattern, const Replacement& replacement)
{
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(end, match.capturedStart() - end) + replacement(match.captured());
        end = match.capturedEnd();
    }
    return result + text.sliced(end);
}

QString withEachHole(const QString& source, const Replacement& replacement)
{
    // One that is never closed is matched too, or the rest would be searched again from each brace.
    static const QRegularExpression hole(R"((?s)\{\{.*?(?:\}\}|\z))");
    return withEachMatch(source, hole, [&](const QString& found) -> QString {
        return found.endsWith(u"}}") ? "{{" + replacement(found.sliced(2).chopped(2)) + "}}" : found;
    });
}

QString withEachWord(const QString& source, const Replacement& replacement)
{
    static const QRegularExpression word(
        R"~((?s)"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?|`[^`]*`|[\p{L}\p{Nd}_@$.]+)~");
    return withEachMatch(source, word, replacement);
}

} // namespace qd
