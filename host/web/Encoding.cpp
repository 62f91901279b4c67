#include "host/web/Encoding.h"

#include <QRegularExpression>

namespace qd {
namespace {

/// Whatever is already encoded, or has a meaning in an address, stays as it is.
QByteArray encodeOwn(const QString& text)
{
    static const QRegularExpression encodedTwice("%25(?=[0-9A-Fa-f]{2})");
    return QString(text.toUtf8().toPercentEncoding(":/?#@!$&'()*+,;=")).replace(encodedTwice, "%").toLatin1();
}

/// Some servers decode a path before they resolve it, so encoding its slashes is not enough.
bool climbsOutOfPath(const QString& path)
{
    static const QRegularExpression dotSegment(R"((\A|[/\\])\.\.?(\z|[/\\;]))");
    return path.contains(dotSegment);
}

Result<QUrl> readOrigin(const QString& origin)
{
    if (origin.contains('@')) {
        return fail(
            Fault::Invalid,
            Text::tr("An address must not hold a user or a password. Send them in a header, as a secret."));
    }
    QUrl url(origin, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty())
        return fail(Fault::Invalid, Text::tr("The address has no valid host and port."));
    return url;
}

Result<> checkHeaderName(const QByteArray& name)
{
    static const QRegularExpression token(R"(\A[A-Za-z0-9!#$%&'*+.^_`|~-]+\z)");
    if (!token.match(QString(name)).hasMatch()) {
        return fail(Fault::Invalid,
                    Text::tr("Write each header on a line of its own, like \"Accept: text/plain\"."));
    }
    if (QByteArrayList{"host", "content-length", "transfer-encoding", "connection", "upgrade",
                       "accept-encoding"}
            .contains(name.toLower()))
        return fail(Fault::Invalid, Text::tr("Quarterdeck sets the header %1 itself.").arg(inQuotes(name)));
    return {};
}

/// Follows JSON text far enough to know whether it is inside a string.
struct JsonPlace {
    void pass(const QString& text)
    {
        for (const QChar character : text) {
            if (std::exchange(isEscaped, false))
                continue;
            isEscaped = isInString && character == '\\';
            isInString ^= character == '"';
        }
    }

    bool isInString = false;
    bool isEscaped = false;
};

} // namespace

QString originOf(const QUrl& address)
{
    return address.toString(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment |
                            QUrl::RemoveUserInfo | QUrl::FullyEncoded);
}

Result<QUrl> toAddress(const Pieces& pieces)
{
    static const QRegularExpression start(R"(\A\s*(https?://[^/?#]*))",
                                          QRegularExpression::CaseInsensitiveOption);
    Pieces rest = pieces;
    const QString first = rest.front().text();
    const QRegularExpressionMatch found = start.match(first);
    if (!found.hasMatch())
        return fail(Fault::Invalid, Text::tr("An address starts with http:// or https://, written out."));
    if (found.captured(1).contains('{') || (found.capturedEnd() == first.size() && rest.size() > 1)) {
        return fail(Fault::Invalid, Text::tr("The host must be written out, up to the slash after it. Only "
                                             "the path and the query can vary."));
    }
    rest.front().value = first.sliced(found.capturedEnd());
    static const QRegularExpression trailingBlanks(R"(\s+\z)");
    rest.back().value = rest.back().text().remove(trailingBlanks);

    QByteArray encoded;
    for (const Piece& piece : rest) {
        // The secret of a webhook is often several parts of a path.
        const bool keepsSlashes = piece.kind == Piece::Kind::Secret && !encoded.contains('?');
        encoded += piece.kind == Piece::Kind::Own
                       ? encodeOwn(piece.text())
                       : piece.text().toUtf8().toPercentEncoding(keepsSlashes ? "/" : "");
    }
    return readOrigin(found.captured(1).trimmed()).and_then([&](const QUrl& origin) -> Result<QUrl> {
        QUrl url = QUrl::fromEncoded(origin.toEncoded() + encoded.split('#').first(), QUrl::StrictMode);
        if (climbsOutOfPath(url.path(QUrl::FullyDecoded)))
            return fail(Fault::Invalid, Text::tr("No part of the address's path may be \".\" or \"..\"."));
        return url;
    });
}

Result<WebHeaders> toHeaders(const Pieces& pieces)
{
    static const QRegularExpression control(R"([\x00-\x08\x0A-\x1F\x7F])");
    const Error unfit{Fault::Invalid,
                      Text::tr("A header cannot hold a line break or another control character.")};
    QString text;
    for (const Piece& piece : pieces) {
        if (piece.kind != Piece::Kind::Own && !text.section('\n', -1).contains(':'))
            return fail(Fault::Invalid, Text::tr("A header's name must be written out."));
        if (piece.kind != Piece::Kind::Own && piece.text().contains(control))
            return fail(unfit);
        text += piece.text();
    }
    WebHeaders headers;
    for (const QString& line : text.split('\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const QByteArray name =
            line.contains(':') ? line.section(':', 0, 0).trimmed().toUtf8() : QByteArray();
        const QString value = line.section(':', 1).trimmed();
        if (const Result<> checked = value.contains(control) ? fail(unfit) : checkHeaderName(name); !checked)
            return fail(checked.error());
        headers.emplace_back(name, value.toUtf8());
    }
    return headers;
}

Result<QByteArray> toJsonBody(const Pieces& pieces)
{
    const Error notJson{Fault::Invalid, Text::tr("The body is not valid JSON.")};
    std::string body;
    JsonPlace place;
    for (const Piece& piece : pieces) {
        if (piece.kind == Piece::Kind::Own) {
            place.pass(piece.text());
            body += piece.text().toStdString();
        } else if (place.isEscaped) {
            return fail(notJson);
        } else if (place.isInString) {
            const std::string quoted = Json(piece.text()).dump();
            body += quoted.substr(1, quoted.size() - 2);
        } else {
            body += toJson(piece.value).dump();
        }
    }
    return body.empty() || Json::accept(body) ? Result<QByteArray>(QByteArray::fromStdString(body))
                                              : fail(notJson);
}

QByteArray toFormBody(const Pieces& pieces)
{
    QByteArray body;
    for (const Piece& piece : pieces) {
        body += piece.kind == Piece::Kind::Own ? encodeOwn(piece.text().remove('\r').replace('\n', '&'))
                                               : piece.text().toUtf8().toPercentEncoding();
    }
    return body;
}

QByteArray toTextBody(const Pieces& pieces)
{
    QByteArray body;
    for (const Piece& piece : pieces)
        body += piece.text().toUtf8();
    return body;
}

} // namespace qd
