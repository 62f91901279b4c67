#pragma once

#include <QByteArray>

namespace qd::fuzz {

// Each gives one input to a parser, and ends the process if a property does not hold of the outcome.

/// What a caller sends over one connection.
void fuzzHttp(const QByteArray& input);
/// One message from a plugin.
void fuzzEnvelope(const QByteArray& input);
/// The body of one POST, or `{"posts": [...]}` for several. A revision of 0 stands for the present one.
void fuzzMcp(const QByteArray& input);
/// A file to import.
void fuzzDeck(const QByteArray& input);
/// An expression or a template.
void fuzzExpression(const QByteArray& input);
/// `{"document", "patch"}`. Without a document, the patch is of a deck.
void fuzzPatch(const QByteArray& input);
/// A package's `manifest.json`.
void fuzzManifest(const QByteArray& input);

} // namespace qd::fuzz
