#include "app/program/Printouts.h"

#include "host/expressions/Value.h"

namespace qd {
namespace {

QDateTime localTimeIn(const Field& time)
{
    return QDateTime::fromString(time.text(), Qt::ISODateWithMs).toLocalTime();
}

} // namespace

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
        if (token["lastUsedAt"]) {
            columns << Text::tr("(last used %1)")
                           .arg(localTimeIn(token["lastUsedAt"]).toString("yyyy-MM-dd HH:mm"))
                           .translated();
        }
        if (token["revokedAt"]) {
            columns << Text::tr("(revoked)").translated();
        } else if (token["expiresAt"]) {
            columns << Text::tr("(until %1)").arg(token["expiresAt"].text()).translated();
        }
        lines << columns.join("  ");
    }
    return lines.join('\n');
}

QString describeNewToken(const Field& answer)
{
    return answer["plaintext"].text();
}

QString describeValue(const Field& answer)
{
    if (!answer["value"])
        answer.reject(Text::tr("That variable has no value. See var list."));
    return exactText(readScalar(answer["value"]));
}

QString describeVariables(const Field& answer)
{
    constexpr qsizetype nameWidth = 28;
    QStringList lines;
    for (const Field& variable : answer["variables"].items()) {
        const Field value = variable["value"]["value"];
        lines << variable["spec"]["name"].text().leftJustified(nameWidth) + "  " +
                     (value ? revealHidden(exactText(readScalar(value))) : displayText(std::nullopt));
    }
    return lines.join('\n');
}

QString describeTransfer(const Field& answer)
{
    QStringList lines{answer["summary"].textOr()};
    for (const Field& note : answer["notes"].items())
        lines << revealHidden(note.text());
    return lines.join('\n').trimmed();
}

QString describeRuns(const Field& answer)
{
    constexpr qsizetype outcomeWidth = 12;
    QStringList lines;
    for (const Field& run : answer["runs"].items()) {

        const QStringList columns{
            QString::number(run["runId"].integer()), localTimeIn(run["startedAt"]).toString("HH:mm:ss"),
            run["outcome"].text().leftJustified(outcomeWidth), run["name"].text(), run["reason"].textOr()};
        lines.prepend(revealHidden(columns.join("  ")).trimmed());
    }
    return lines.join('\n');
}

QString describeSecrets(const Field& answer)
{
    constexpr qsizetype stateWidth = 8;
    QStringList lines;
    for (const Field& secret : answer["secrets"].items()) {
        const QStringList columns{secret["id"].text(), secret["state"].text().leftJustified(stateWidth),
                                  secret["name"].text(), secret["argument"].text(), secret["call"].text()};
        lines << revealHidden(columns.join("  "));
    }
    return lines.join('\n');
}

} // namespace qd
