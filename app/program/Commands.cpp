#include "app/program/Commands.h"

#include "app/program/AdminClient.h"
#include "app/program/Console.h"
#include "host/base/Field.h"

#include <QRegularExpression>
#include <QUrl>

namespace qd {
namespace {

struct Command {
    /// Its words; a last one in capitals stands for the operand.
    QString usage;
    Text summary;
    QByteArray method;
    QString path; ///< With %1 for the operand, if it goes there.
    Json (*body)(const CommandLine& line) = nullptr;
    QString (*describe)(const Field& answer) = nullptr;

    bool matches(const QStringList& given) const
    {
        return std::ranges::equal(usage.split(' '), given, [](const QString& word, const QString& typed) {
            return word.isUpper() ? !typed.isEmpty() : word == typed;
        });
    }
};

QString describeStatus(const Field& status)
{
    QStringList plugins;
    for (const Field& plugin : status["connectedPlugins"].items())
        plugins << plugin.text();
    return Text::tr("Quarterdeck %1 is running %2 as process %3.\n"
                    "Deck:            rev %4, widgets: %5\n"
                    "MCP:             http://127.0.0.1:%6/mcp\n"
                    "Plugin host URL: http://127.0.0.1:%7\n"
                    "Developer Mode:  %8\n"
                    "Plugins:         %9")
        .arg(status["version"].text(),
             status["headless"].boolean() ? Text::tr("headless") : Text::tr("with a window"),
             status["pid"].integer(), status["rev"].integer(), status["widgets"].integer(),
             status["privatePort"].integer(), status["publicPort"].integer(),
             status["developerMode"].boolean() ? Text::tr("on") : Text::tr("off"),
             plugins.isEmpty() ? Text::tr("none connected") : Text(plugins.join(", ")))
        .translated();
}

QString describeTokens(const Field& answer)
{
    QStringList lines;
    for (const Field& token : answer["tokens"].items()) {
        QStringList columns{token["id"].text(), revealHidden(token["name"].text())};
        if (token["revokedAt"]) {
            columns << Text::tr("(revoked)").translated();
        } else if (token["expiresAt"]) {
            columns << Text::tr("(until %1)").arg(token["expiresAt"].text()).translated();
        }
        lines << columns.join("  ");
    }
    return lines.join('\n');
}

/// The token alone, so that a script can capture it.
QString describeNewToken(const Field& answer)
{
    return answer["plaintext"].text();
}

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

QList<Command> commands()
{
    return {
        {"status", Text::tr("Show the ports, the revision and the plugins"), "GET", "/api/status", nullptr,
         describeStatus},
        {"press ID", Text::tr("Press a key, and wait until it has run"), "POST", "/api/widgets/%1/press"},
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

int complainOfUnknown(const QStringList& given)
{
    QStringList usages;
    for (const Command& command : commands())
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
    const QList<Command> known = commands();
    const auto command =
        std::ranges::find_if(known, [&](const Command& each) { return each.matches(line.command); });
    if (command == known.end())
        return complainOfUnknown(line.command);

    const QString path = QString(command->path).replace("%1", QUrl::toPercentEncoding(line.command.last()));
    const Result<QString> output =
        callInstance(line.dataFolder, {command->method, path, command->body ? command->body(line) : Json()})
            .and_then([&](const Json& answer) -> Result<QString> {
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
    for (const Command& command : commands())
        lines << "  " + command.usage.leftJustified(usageWidth) + command.summary.translated();
    return lines.join('\n');
}

} // namespace qd
