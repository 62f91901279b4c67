#pragma once

#include "app/program/CommandLine.h"

namespace qd {

/// Runs a subcommand against the running instance, prints its outcome, and returns the exit code.
int runCommand(const CommandLine& line);

QString commandsHelp();

} // namespace qd
