#include "tests/support/Process.h"

#include "tests/support/Waiting.h"

namespace qd::test {

Process::~Process()
{
    kill();
    waitForFinished();
}

void Process::setVariable(const QString& name, const QString& value)
{
    QProcessEnvironment variables =
        processEnvironment().isEmpty() ? QProcessEnvironment::systemEnvironment() : processEnvironment();
    value.isEmpty() ? variables.remove(name) : variables.insert(name, value);
    setProcessEnvironment(variables);
}

bool Process::waitForOutput(const QString& text, qsizetype times)
{
    return waitUntil([&] { return output().count(text) >= times; });
}

int Process::waitForExit()
{
    return waitUntil([this] { return state() == NotRunning; }) && exitStatus() == NormalExit ? exitCode()
                                                                                             : -1;
}

Finished runToEnd(const QString& program, const QStringList& arguments)
{
    Process process;
    process.setProcessChannelMode(QProcess::SeparateChannels);
    process.start(program, arguments);
    if (!process.waitForStarted())
        return {-1, {}, process.errorString()};
    return {process.waitForExit(), process.output(), process.readAllStandardError()};
}

} // namespace qd::test
