#include "app/program/Commands.h"

#include "app/program/AdminClient.h"
#include "app/program/Console.h"
#include "app/program/Printouts.h"
#include "host/storage/DataFolder.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>
#include <QUrl>

namespace qd {
namespace {

constexpr const char* quitPath = "/api/quit";

struct Subcommand {
    /// Its words; those in capitals stand for operands. Only a VALUE may be empty.
    QString usage;
    Text summary;
    QByteArray method;
    QString path; ///< With %1 for the first operand, if it goes there.
    Json (*body)(const CommandLine& line) = nullptr;
    QString (*describe)(const Field& answer) = nullptr;

    bool matches(const QStringList& given) const
    {
        return std::ranges::equal(usage.split(' '), given, [](const QString& word, const QString& typed) {
            return word.isUpper() ? !typed.isEmpty() || word == "VALUE" : word == typed;
        });
    }

    QString firstOperand(const QStringList& given) const
    {
        return given.value(usage.split(' ').indexOf(QRegularExpression("[A-Z:]+")));
    }
};

Json newToken(const CommandLine& line)
{
    Json body{{"name", line.command.last()}};
    if (line.expiresInDays)
        body["expiresInDays"] = *line.expiresInDays;
    return body;
}

Json switchPosition(const CommandLine& line)
{
    return {{"enabled", line.command.last() == "on"}};
}

Json howPressed(const CommandLine& line)
{
    Json body = Json::object();
    if (line.gesture)
        body["gesture"] = gestureNames.at(static_cast<std::size_t>(*line.gesture));
    if (line.sliderValue)
        body["value"] = *line.sliderValue;
    return body;
}

Json typedValue(const CommandLine& line)
{
    return {{"text", line.command.last()}};
}

/// Not from an argument, which other users can see and shells remember.
Json valueFromInput(const CommandLine&)
{
    return {{"value", readLine()}};
}

/// What is not JSON goes as text, for the instance to refuse.
Json givenJson(const CommandLine& line)
{
    return parseJson(line.command.last().toUtf8()).value_or(Json(line.command.last()));
}

Json noValue(const CommandLine&)
{
    return {{"value", nullptr}};
}

Json whatToExport(const CommandLine& line)
{
    return withoutNulls({{"path", QFileInfo(line.command.last()).absoluteFilePath()},
                         {"profileId", line.profileId ? Json(*line.profileId) : Json()},
                         {"pageId", line.pageId ? Json(*line.pageId) : Json()}});
}

Json whatToImport(const CommandLine& line)
{
    return {{"path", QFileInfo(line.command.last()).absoluteFilePath()},
            {"allowLaunches", line.allowsLaunches}};
}

Json whatToInstall(const CommandLine& line)
{
    return {{"path", QFileInfo(line.command.last()).absoluteFilePath()},
            {"allowUnsigned", line.allowsUnsigned}};
}

Json pluginSwitch(const CommandLine& line)
{
    return {{"enabled", line.command.at(1) == "enable"}};
}

Json whatToRemove(const CommandLine& line)
{
    return {{"deleteData", line.deletesData}};
}

Json whereObsIs(const CommandLine& line)
{
    return {{"address", line.command.last()}};
}

QList<Subcommand> commands()
{
    return {
        {"status", Text::tr("Show the ports, the revision and the plugins"), "GET", "/api/status", nullptr,
         describeStatus},
        {"quit", Text::tr("Stop the deck and its plugins, and wait until it has"), "POST", quitPath},
        {"press ID", Text::tr("Press a key and wait for it; takes --gesture NAME or --value N"), "POST",
         "/api/widgets/%1/press", howPressed},
        {"export FILE", Text::tr("Save the deck, or its --profile ID or --page ID"), "POST", "/api/export",
         whatToExport, describeTransfer},
        {"import FILE", Text::tr("Replace the deck, or add a profile or a page; takes --allow-launches"),
         "POST", "/api/import", whatToImport, describeTransfer},
        {"var get NAME", Text::tr("Print a variable's value"), "GET", "/api/variables/%1", nullptr,
         describeValue},
        {"var set NAME VALUE", Text::tr("Set one of your own"), "PUT", "/api/variables/%1", typedValue},
        {"var unset NAME", Text::tr("Delete it"), "PUT", "/api/variables/%1", noValue},
        {"var list", Text::tr("List every variable"), "GET", "/api/variables", nullptr, describeVariables},
        {"automation run ID", Text::tr("Run an automation now and wait for it"), "POST",
         "/api/automations/%1/run"},
        {"run list", Text::tr("List the latest runs, and why any failed"), "GET", "/api/runs", nullptr,
         describeRuns},
        {"run stop ID", Text::tr("Stop one run, or all"), "POST", "/api/runs/%1/stop"},
        {"device pair", Text::tr("Let the network in, and print a link for a phone or a tablet"), "POST",
         "/api/device-invitations", nullptr, describeInvitation},
        {"device list", Text::tr("List the devices"), "GET", "/api/devices", nullptr, describeDevices},
        {"device revoke ID", Text::tr("Cut one off"), "DELETE", "/api/devices/%1"},
        {"device while-locked on", Text::tr("Let them press keys while the computer is locked"), "PUT",
         "/api/devices-while-locked", switchPosition},
        {"device while-locked off", Text::tr("Do not, as is usual"), "PUT", "/api/devices-while-locked",
         switchPosition},
        {"source list", Text::tr("List the data sources"), "GET", "/api/sources", nullptr, describeSources},
        {"source set JSON", Text::tr("Define one, or replace the one with its id"), "POST", "/api/sources",
         givenJson},
        {"source remove ID", Text::tr("Delete it and its secrets"), "DELETE", "/api/sources/%1"},
        {"secret list", Text::tr("List the secret arguments, and which are set"), "GET", "/api/secrets",
         nullptr, describeSecrets},
        {"secret set ID", Text::tr("Set one to a line from standard input"), "PUT", "/api/secrets/%1",
         valueFromInput},
        {"secret forget ID", Text::tr("Delete it"), "DELETE", "/api/secrets/%1"},
        {"obs connect HOST:PORT", Text::tr("Say where OBS is, and try to connect"), "PUT", "/api/obs",
         whereObsIs, describeObs},
        {"obs status", Text::tr("Show whether OBS is connected, or why not"), "GET", "/api/obs", nullptr,
         describeObs},
        {"obs forget", Text::tr("Disconnect, and delete its address and password"), "DELETE", "/api/obs"},
        {"plugin install FILE", Text::tr("Install or update a package; takes --allow-unsigned"), "POST",
         "/api/installed-plugins", whatToInstall, describePlugin},
        {"plugin list", Text::tr("List the installed plugins, and why any is not running"), "GET",
         "/api/installed-plugins", nullptr, describePlugins},
        {"plugin logs ID", Text::tr("Print its latest log lines"), "GET", "/api/installed-plugins/%1/logs",
         nullptr, describePluginLog},
        {"plugin restart ID", Text::tr("Start it afresh and wait for it"), "POST",
         "/api/installed-plugins/%1/restart", nullptr, describePlugin},
        {"plugin enable ID", Text::tr("Run it whenever the deck runs"), "PUT",
         "/api/installed-plugins/%1/enabled", pluginSwitch, describePlugin},
        {"plugin disable ID", Text::tr("Stop it, and keep it stopped"), "PUT",
         "/api/installed-plugins/%1/enabled", pluginSwitch, describePlugin},
        {"plugin remove ID", Text::tr("Uninstall it; takes --delete-data"), "DELETE",
         "/api/installed-plugins/%1", whatToRemove},
        {"developer-mode on", Text::tr("Let development plugins pair, enrol and connect"), "PUT",
         "/api/developer-mode", switchPosition},
        {"developer-mode off", Text::tr("Disconnect them; their credentials are kept"), "PUT",
         "/api/developer-mode", switchPosition},
        {"agent-token create NAME", Text::tr("Print a new token for a coding agent"), "POST",
         "/api/agent-tokens", newToken, describeNewToken},
        {"agent-token list", Text::tr("List their ids and names"), "GET", "/api/agent-tokens", nullptr,
         describeTokens},
        {"agent-token revoke ID", Text::tr("Cut an agent off"), "DELETE", "/api/agent-tokens/%1"},
        {"developer-token create NAME", Text::tr("Print a new enrolment token; takes --expires-in-days N"),
         "POST", "/api/plugin-tokens", newToken, describeNewToken},
        {"developer-token list", Text::tr("List their ids and names"), "GET", "/api/plugin-tokens", nullptr,
         describeTokens},
        {"developer-token revoke ID", Text::tr("Cut off every plugin that enrolled with it"), "POST",
         "/api/plugin-tokens/%1/revoke"},
    };
}

/// An instance takes its runtime file away last of all.
bool awaitExit(const QString& dataFolder)
{
    const QDeadlineTimer patience(30s);
    while (DataFolder::isPublished(dataFolder) && !patience.hasExpired())
        QThread::msleep(20);
    return !patience.hasExpired();
}

int complainOfUnknown(const QStringList& given)
{
    QStringList usages;
    for (const Subcommand& command : commands())
        usages << command.usage;
    const QStringList forms =
        usages.filter(QRegularExpression('^' + QRegularExpression::escape(given.first()) + "( |$)"));
    if (!forms.isEmpty()) {
        return complain(Text::tr("Write one of these, quoting a name that has spaces:\n  %1")
                            .arg(forms.join("\n  "))
                            .translated(),
                        exitUsage);
    }
    const Text problem = Text::tr("There is no command %1.").arg(inQuotes(given.join(' ')));
    return complain(withNearest(problem, given.join(' '), usages).translated(), exitUsage);
}

} // namespace

int runCommand(const CommandLine& line)
{
    const QList<Subcommand> known = commands();
    const auto command =
        std::ranges::find_if(known, [&](const Subcommand& each) { return each.matches(line.command); });
    if (command == known.end())
        return complainOfUnknown(line.command);

    const QString path =
        QString(command->path).replace("%1", QUrl::toPercentEncoding(command->firstOperand(line.command)));
    const Result<QString> output =
        callInstance(line.dataFolder, {command->method, path, command->body ? command->body(line) : Json()})
            .and_then([&](const Json& answer) -> Result<QString> {
                if (path == quitPath && !awaitExit(line.dataFolder)) {
                    return fail(Fault::Failed,
                                Text::tr("Quarterdeck has been asked to quit, and is still running."));
                }
                if (line.wantsJson)
                    return QString::fromStdString(answer.dump());
                return command->describe ? readJson<QString>(answer, command->describe) : QString();
            });
    if (!output) {
        if (line.wantsJson)
            printLine(QString::fromStdString(Json{{"error", output.error().message.english()}}.dump()));
        return complain(output.error().message.translated());
    }
    if (!output->isEmpty())
        printLine(*output);
    return 0;
}

QString commandsHelp()
{
    constexpr qsizetype usageWidth = 30;
    QStringList lines{Text::tr("Commands:").translated()};
    for (const Subcommand& command : commands())
        lines << "  " + command.usage.leftJustified(usageWidth) + command.summary.translated();
    return lines.join('\n');
}

} // namespace qd
