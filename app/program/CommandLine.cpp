#include "app/program/CommandLine.h"

#include "app/program/Console.h"
#include "host/plugins/auth/DeveloperTokens.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace qd {
namespace {

constexpr int highestPort = 65535;
/// Goes before a negative number, which the parser would take for an option. No argument can hold it.
constexpr QChar minusMask(QChar::Null);

QString defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

/// Leaves `number` as it is when the option is absent.
template <typename Number>
Result<> readNumber(const QCommandLineParser& parser, const char* option, int min, int max, Number& number)
{
    if (!parser.isSet(option))
        return {};
    bool isNumber = false;
    const int given = parser.value(option).toInt(&isNumber);
    if (!isNumber || given < min || given > max) {
        return fail(Fault::Invalid,
                    Text::tr("--%1 takes a number from %2 to %3, not %4.")
                        .arg(option, min, max, inQuotes(parser.value(option).remove(minusMask))));
    }
    number = given;
    return {};
}

Result<> readPressOptions(const QCommandLineParser& parser, CommandLine& line)
{
    if ((parser.isSet("gesture") || parser.isSet("value")) && line.command.value(0) != "press")
        return fail(Fault::Invalid, Text::tr("--gesture and --value go with press."));
    if (parser.isSet("value") && !(line.sliderValue = numberIn(parser.value("value").remove(minusMask)))) {
        return fail(Fault::Invalid,
                    Text::tr("--value takes a number, not %1.").arg(inQuotes(parser.value("value"))));
    }
    if (!parser.isSet("gesture"))
        return {};
    const QStringList names{"short-press", "long-press", "double-tap", "hold-start", "hold-end"};
    const qsizetype index =
        names.indexOf(parser.value("gesture").toLower().replace('_', '-').remove("gesture-"));
    if (index < 0)
        return fail(Fault::Invalid, Text::tr("--gesture takes one of %1.").arg(names.join(", ")));
    line.gesture = static_cast<Gesture>(index);
    return {};
}

Result<> readFileOptions(const QCommandLineParser& parser, CommandLine& line)
{
    if (parser.isSet("profile"))
        line.profileId = parser.value("profile");
    if (parser.isSet("page"))
        line.pageId = parser.value("page");
    line.allowsLaunches = parser.isSet("allow-launches");
    if (((line.profileId || line.pageId) && line.command.value(0) != "export") ||
        (line.allowsLaunches && line.command.value(0) != "import")) {
        return fail(Fault::Invalid,
                    Text::tr("--profile and --page go with export, and --allow-launches with import."));
    }
    return {};
}

Result<> readPluginOptions(const QCommandLineParser& parser, CommandLine& line)
{
    if (line.command.size() == 1 && line.command.first().endsWith(".macroDeckPlugin", Qt::CaseInsensitive)) {
        const QString given = line.command.takeFirst();
        line.package =
            given.startsWith("file:/") ? QUrl(given).toLocalFile() : QFileInfo(given).absoluteFilePath();
    }
    line.allowsUnsigned = parser.isSet("allow-unsigned");
    line.deletesData = parser.isSet("delete-data");
    const QString words = line.package.isEmpty() ? line.command.mid(0, 2).join(' ') : "plugin install";
    if ((line.allowsUnsigned && words != "plugin install") ||
        (line.deletesData && words != "plugin remove")) {
        return fail(
            Fault::Invalid,
            Text::tr("--allow-unsigned goes with plugin install, and --delete-data with plugin remove."));
    }
    return {};
}

} // namespace

Result<CommandLine> parseCommandLine(const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const char* valued :
         {"data-dir", "port", "sdk-port", "expires-in-days", "gesture", "value", "profile", "page"})
        parser.addOption({valued, {}, "value"});
    for (const char* flag :
         {"headless", "lan", "json", "version", "allow-launches", "allow-unsigned", "delete-data"})
        parser.addOption(QCommandLineOption(flag));
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    QStringList masked = arguments;
    for (QString& argument : masked) {
        if (argument.startsWith('-') && numberIn(argument))
            argument.prepend(minusMask);
    }
    if (!parser.parse(masked))
        return fail(Fault::Invalid, Text(parser.errorText()));

    CommandLine line{
        .dataFolder = parser.isSet("data-dir") ? parser.value("data-dir") : defaultDataFolder(),
        .listen = {.lan = parser.isSet("lan")},
        .isHeadless = parser.isSet("headless"),
        .wantsHelp = parser.isSet("help"),
        .wantsVersion = parser.isSet("version"),
        .command = parser.positionalArguments().replaceInStrings(QString(minusMask), QString()),
        .wantsJson = parser.isSet("json"),
    };
    if (line.dataFolder.isEmpty())
        return fail(Fault::Invalid, Text::tr("--data-dir needs a folder."));
    if (parser.isSet("expires-in-days") && line.command.mid(0, 2) != QStringList{"developer-token", "create"})
        return fail(Fault::Invalid, Text::tr("--expires-in-days goes with developer-token create."));
    return readNumber(parser, "port", 0, highestPort - 1, line.listen.port)
        .and_then([&] { return readNumber(parser, "sdk-port", 0, highestPort, line.listen.sdkPort); })
        .and_then([&] {
            return readNumber(parser, "expires-in-days", 1, DeveloperTokens::maxLifetimeDays,
                              line.expiresInDays);
        })
        .and_then([&] { return readPressOptions(parser, line); })
        .and_then([&] { return readFileOptions(parser, line); })
        .and_then([&] { return readPluginOptions(parser, line); })
        .map([&] { return line; });
}

QString commandPrefix(const QString& dataFolder)
{
    const QString program = quotedForShell(QCoreApplication::applicationFilePath());
    return dataFolder == defaultDataFolder()
               ? program
               : program + " --data-dir " + quotedForShell(QDir(dataFolder).absolutePath());
}

QStringList argumentsToStartAgain(const CommandLine& line)
{
    const ListenOptions usual;
    QStringList arguments;
    if (line.dataFolder != defaultDataFolder())
        arguments << "--data-dir" << QDir(line.dataFolder).absolutePath();
    if (line.listen.port != usual.port)
        arguments << "--port" << QString::number(line.listen.port);
    if (line.listen.sdkPort != usual.sdkPort)
        arguments << "--sdk-port" << QString::number(line.listen.sdkPort);
    return arguments;
}

Text optionsHelp()
{
    return Text::tr(
        "Usage: quarterdeck [OPTIONS]            Run the deck\n"
        "       quarterdeck FILE.macroDeckPlugin Run it, and install that plugin\n"
        "       quarterdeck COMMAND [--json]     Act on the running deck\n"
        "\n"
        "Options:\n"
        "  --data-dir DIR    Where the deck is stored. Commands take it too\n"
        "  --port N          The public port, 23539 by default; MCP is on the next. 0 picks free ones\n"
        "  --sdk-port N      Where unconfigured plugins look, 8193 by default. 0 turns it off\n"
        "  --headless        No window. Whatever would need your approval is refused\n"
        "  --lan             Let paired devices in for this run\n"
        "  --version, --help");
}

} // namespace qd
