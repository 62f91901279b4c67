#include "app/program/Printouts.h"

#include "host/devices/QrCode.h"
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

QString describeInvitation(const Field& invitation)
{
    // Two rows of modules to a line, in colours of its own, since a terminal may be dark or light.
    const QImage code = qrCodeOf(invitation["url"].text());
    const auto isDark = [&](int x, int y) { return y < code.height() && code.pixelColor(x, y) == Qt::black; };
    QStringList lines;
    for (int y = 0; y < code.height(); y += 2) {
        QString line;
        for (int x = 0; x < code.width(); ++x)
            line += QStringView(u" ▀▄█")[(isDark(x, y) ? 1 : 0) + (isDark(x, y + 1) ? 2 : 0)];
        lines << "\x1b[30;107m" + line + "\x1b[0m";
    }
    lines << invitation["url"].text();
    for (const Field& other : invitation["otherUrls"].items()) {
        lines << Text::tr("Or by way of %1: %2")
                     .arg(revealHidden(other["adapter"].text()), other["url"].text())
                     .translated();
    }
    lines << Text::tr("It works once, within five minutes. The browser warns, because the certificate "
                      "is Quarterdeck's own. Its SHA-256 is\n%1")
                 .arg(invitation["fingerprint"].text())
                 .translated();
    return lines.join('\n');
}

QString describeDevices(const Field& answer)
{
    QStringList lines;
    for (const Field& device : answer["devices"].items()) {
        const QStringList columns{device["id"].text(), device["online"].boolean() ? "online " : "offline",
                                  device["name"].text()};
        lines << revealHidden(columns.join("  "));
    }
    return lines.join('\n');
}

QString describeSources(const Field& answer)
{
    QStringList lines;
    for (const Field& source : answer["sources"].items()) {
        lines << revealHidden(
            QStringList{source["id"].text(), source["name"].text(), source["url"].text()}.join("  "));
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

QString describeObs(const Field& status)
{
    if (!status["address"])
        return Text::tr("OBS is not set up. Do that with: obs connect localhost:4455").translated();
    const Text password = status["hasPassword"].boolean() ? Text::tr("set; replace it with: secret set %1")
                                                          : Text::tr("not set; set it with: secret set %1");
    return Text::tr("Address:  %1\n"
                    "Password: %2\n"
                    "State:    %3")
        .arg(status["address"].text(), password.arg(status["passwordId"].text()),
             status["connected"].boolean() ? Text::tr("connected") : Text(status["why"].textOr()))
        .translated();
}

QString describePlugin(const Field& plugin)
{
    const QStringList columns{
        plugin["id"].text(), plugin["version"].textOr(), plugin["state"].text(), plugin["name"].text(),
        plugin["signer"]        ? Text::tr("(signed by %1)").arg(plugin["signer"].text()).translated()
        : plugin["development"] ? Text::tr("(development)").translated()
                                : Text::tr("(unsigned)").translated()};
    QStringList lines{columns.join("  "), plugin["why"].textOr()};
    for (const Field& warning : plugin["warnings"].items())
        lines << warning.text();
    if (plugin["needsSetup"].booleanOr(false))
        lines << Text::tr("It has not been set up yet. Do that in the window, under Plugins.").translated();
    for (const Field& issue : plugin["issues"].items())
        lines << issue["title"].textOr() + ": " + issue["description"].textOr();
    lines.removeAll(QString());
    std::ranges::transform(lines, lines.begin(), revealHidden);
    return lines.join("\n  ");
}

QString describePlugins(const Field& answer)
{
    QStringList lines;
    std::ranges::transform(answer["plugins"].items(), std::back_inserter(lines), describePlugin);
    return lines.join('\n');
}

QString describePluginLog(const Field& answer)
{
    constexpr qsizetype levelWidth = 11;
    constexpr qsizetype sourceWidth = 6;
    QStringList lines;
    for (const Field& line : answer["lines"].items()) {
        const QStringList columns{localTimeIn(line["time"]).toString("HH:mm:ss"),
                                  line["level"].text().leftJustified(levelWidth),
                                  line["source"].text().leftJustified(sourceWidth),
                                  revealHiddenInLines(line["text"].text(), "\n    ")};
        lines << columns.join("  ");
    }
    return lines.join('\n');
}

} // namespace qd
