#pragma once

#include <QString>

namespace qd::test {

/// Makes the MCP calls in a file, one JSON-RPC message a line, and prints each tool's median in microseconds.
void timeToolCalls(int port, const QString& token, const QString& callsPath);

/// Times rewriting one small row of a new SQLite file, synced to disk as Quarterdeck's commits are.
void timeBareCommit(const QString& folder);

} // namespace qd::test
