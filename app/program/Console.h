#pragma once

#include <QString>

#include <cstdio>

namespace qd {

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

inline void printLine(const QString& text, std::FILE* stream = stdout)
{
    (void)std::fputs(qPrintable(text + '\n'), stream);
    (void)std::fflush(stream);
}

/// Returns `exitCode`, for the caller to end with.
inline int complain(const QString& cause, int exitCode = exitFailure)
{
    printLine("quarterdeck: " + cause, stderr);
    return exitCode;
}

} // namespace qd
