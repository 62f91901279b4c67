#include "tests/support/Program.h"

namespace qd::test {

void Program::start(const QStringList& options)
{
    startThrough({}, options);
}

void Program::startThrough(QStringList wrapper, const QStringList& options)
{
    readRuntime(); // A start that was killed may have left one.
    const QByteArray earlierToken = adminToken();
    wrapper << QUARTERDECK_PROGRAM << usualArguments() << options;
    process.start(wrapper.first(), wrapper.sliced(1));
    const auto isListening = [&] { return readRuntime() && adminToken() != earlierToken; };
    waitUntil([&] { return isListening() || process.state() == QProcess::NotRunning; });
    if (!isListening())
        require(false, qPrintable("start the program: " + process.output().right(1000)));
}

Finished Program::command(const QStringList& words) const
{
    return runToEnd(QUARTERDECK_PROGRAM, words + QStringList{"--data-dir", dataFolder()});
}

Finished Program::install(const Package& package) const
{
    return command({"plugin", "install", package.write(scratchFile("a plugin.zip")), "--allow-unsigned"});
}

} // namespace qd::test
