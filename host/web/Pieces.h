#pragma once

#include "host/expressions/Value.h"

namespace qd {

/// A stretch of an address, of headers or of a body. Only its author's own text can give it a shape.
struct Piece {
    enum class Kind { Own, Filled, Secret };

    Kind kind = Kind::Own;
    Value value;

    QString text() const { return exactText(value); }
};

using Pieces = std::vector<Piece>;

inline Pieces ownText(const QString& text)
{
    return {{Piece::Kind::Own, text}};
}

/// Of a bound argument that `takesPieces`.
Pieces piecesOf(const Json& argument);

/// The name in each `{name}` and `{name:base64}`, once.
QStringList placeholdersIn(const QString& text);
/// Replaces those of them that are known. What fills one is never looked at again.
Pieces fillPlaceholders(const Pieces& pieces, const std::map<QString, Piece>& known);

/// A server may quote what it was sent. This blots the secrets out, in each form in which they can go.
QString withoutSecrets(QString text, const QStringList& secrets);
Error withoutSecrets(const Error& problem, const QStringList& secrets);

} // namespace qd
