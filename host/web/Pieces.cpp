#include "host/web/Pieces.h"

#include <QRegularExpression>

namespace qd {
namespace {

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(R"(\{([A-Za-z_][A-Za-z0-9_]*)(:base64)?\})");
    return pattern;
}

} // namespace

Pieces piecesOf(const Json& argument)
{
    if (!argument.is_array())
        return ownText(textOfJson(argument));
    Pieces pieces;
    for (const Json& each : argument) {
        pieces.push_back(
            {pieces.size() % 2 == 0 ? Piece::Kind::Own : Piece::Kind::Filled, readScalar(Field(each))});
    }
    return pieces;
}

QStringList placeholdersIn(const QString& text)
{
    QStringList names;
    for (const QRegularExpressionMatch& found : placeholder().globalMatch(text))
        names << found.captured(1);
    names.removeDuplicates();
    return names;
}

Pieces fillPlaceholders(const Pieces& pieces, const std::map<QString, Piece>& known)
{
    Pieces filled;
    for (const Piece& piece : pieces) {
        if (piece.kind != Piece::Kind::Own) {
            filled.push_back(piece);
            continue;
        }
        const QString text = piece.text();
        qsizetype from = 0;
        for (const QRegularExpressionMatch& found : placeholder().globalMatch(text)) {
            const auto filling = known.find(found.captured(1));
            if (filling == known.end())
                continue;
            filled.push_back({Piece::Kind::Own, text.sliced(from, found.capturedStart() - from)});
            filled.push_back(filling->second);
            if (found.capturedLength(2) > 0)
                filled.back().value = QString::fromLatin1(filling->second.text().toUtf8().toBase64());
            from = found.capturedEnd();
        }
        filled.push_back({Piece::Kind::Own, text.sliced(from)});
    }
    return filled;
}

QString withoutSecrets(QString text, const QStringList& secrets)
{
    QStringList forms;
    for (const QString& secret : secrets) {
        // A header loses the blanks round it.
        for (const QByteArray& sent :
             {secret.toUtf8(), secret.trimmed().toUtf8(), secret.toUtf8().toBase64()}) {
            const QString quoted = QString::fromStdString(Json(QString(sent)).dump());
            forms << sent << sent.toPercentEncoding() << sent.toPercentEncoding("/")
                  << sent.toPercentEncoding(" ").replace(' ', '+') << quoted.sliced(1, quoted.size() - 2);
        }
    }
    forms.removeAll(QString());
    forms.removeDuplicates();
    // Or one that is part of another would leave the rest of that showing.
    std::ranges::sort(forms, std::greater(), &QString::size);
    for (const QString& form : std::as_const(forms))
        text.replace(form, "•••", Qt::CaseInsensitive);
    return text;
}

Error withoutSecrets(const Error& problem, const QStringList& secrets)
{
    return {problem.fault, Text::inBoth(withoutSecrets(problem.message.english(), secrets),
                                        withoutSecrets(problem.message.translated(), secrets))};
}

} // namespace qd
