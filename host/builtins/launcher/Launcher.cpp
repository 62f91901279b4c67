#include "host/builtins/launcher/Launcher.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace qd {
namespace {

/// What the prompt shows and what is started both come from here, so they cannot differ.
struct Command {
    explicit Command(const Json& bound)
        : program(bound.at("program").get<QString>())
        , arguments(QProcess::splitCommand(bound.value("arguments", QString())))
    {
    }

    /// Empty if there is no such program.
    QString findExecutable() const
    {
        const bool isBareName = !QDir::fromNativeSeparators(program).contains('/');
        return QStandardPaths::findExecutable(isBareName ? program : QDir::home().absoluteFilePath(program));
    }

    QString program;
    QStringList arguments;
};

QList<Fact> explainRun(const Json& bound)
{
    const Command command(bound);
    QList<Fact> facts{{Text::tr("Program"), command.program}};
    for (const QString& argument : command.arguments)
        facts.append({Text::tr("Argument %1").arg(facts.size()), argument});
    if (const QString found = command.findExecutable(); found != command.program) {
        facts.insert(
            1, {Text::tr("Found at"), found.isEmpty() ? Text::tr("(nowhere, for now)").translated() : found});
    }
    return facts;
}

ActionSpec runAction()
{
    return {
        .id = "run",
        .name = Text::tr("Run a program"),
        .description = Text::tr("Starts a program in the user's home folder, without a shell."),
        .arguments = {{.name = "program",
                       .description = Text::tr("The program's path, or its name if it is on PATH."),
                       .example = "firefox",
                       .isRequired = true},
                      {.name = "arguments",
                       .description =
                           Text::tr("Split at blanks. Double quotes group words; three in a row give "
                                    "one literal quote."),
                       .example = R"(--new-window "my page.html")"}},
        .effect = Effect::Launch,
        .explain = explainRun,
    };
}

} // namespace

Launcher::Launcher(const QProcessEnvironment& environment)
    : m_info{.id = "launcher",
             .name = Text::tr("Launcher"),
             .version = QUARTERDECK_VERSION,
             .description = Text::tr("Starts programs on this computer."),
             .isBuiltIn = true,
             .actions = {runAction()}}
    , m_environment(environment)
{
}

void Launcher::run(ActionCall call, Callback<> done)
{
    const Command command(call.arguments);
    const QString executable = command.findExecutable();
    if (executable.isEmpty()) {
        return done(
            fail(Fault::Failed, Text::tr("There is no program %1 to run.").arg(inQuotes(command.program))));
    }

    QProcess process;
    process.setProgram(executable);
    process.setArguments(command.arguments);
    process.setProcessEnvironment(m_environment);
    process.setWorkingDirectory(QDir::homePath());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    if (!process.startDetached()) {
        return done(
            fail(Fault::Failed,
                 Text::tr("Cannot start %1: %2").arg(inQuotes(command.program), process.errorString())));
    }
    done({});
}

} // namespace qd
