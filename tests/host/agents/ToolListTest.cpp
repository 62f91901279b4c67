#include "tests/runner/Suite.h"
#include "tests/support/WebServer.h"

#include <QRegularExpression>

namespace qd::test {

class ToolListTest : public QObject {
    Q_OBJECT

    /// Such as "rename_page(name: string, pageId: string, rev: integer)". An optional argument ends in "?".
    static QString signatureOf(const Json& tool)
    {
        const Json& schema = tool["inputSchema"];
        QStringList arguments;
        for (const auto& property : schema["properties"].items()) {
            const bool isRequired = std::ranges::count(schema["required"], Json(property.key())) > 0;
            arguments << QString::fromStdString(property.key()) + (isRequired ? ": " : "?: ") +
                             property.value()["type"].get<QString>();
        }
        arguments.sort();
        return tool["name"].get<QString>() + '(' + arguments.join(", ") + ')';
    }

    static Json toolsOf(const McpCaller& agent)
    {
        return agent.post({{"jsonrpc", "2.0"}, {"id", 1}, {"method", "tools/list"}})
            .json()["result"]["tools"];
    }

private slots:
    /// Agents' saved habits depend on these. Add tools and optional arguments; change or remove nothing.
    void namesAndArgumentsAreStable()
    {
        const TestHost host;
        QStringList signatures;
        std::ranges::transform(toolsOf(McpCaller(host)), std::back_inserter(signatures), signatureOf);
        signatures.sort();
        const QString pinned = R"(
add_page(name?: string, pageId?: string, profileId?: string, rev: integer)
batch(edits: array, rev: integer)
deck_overview()
dry_run_automation(automationId: string, inputs?: object)
get_automations()
get_deck(path?: string)
get_guide()
get_history(limit?: integer)
get_runs(automationId?: string, failedOnly?: boolean, limit?: integer, widgetId?: string)
get_widget(widgetId: string)
list_actions(plugin?: string)
list_choices(action: string, args?: object, plugin: string)
list_variables(limit?: integer, prefix?: string, query?: string)
move_widget(col: integer, h?: integer, pageId?: string, rev: integer, row: integer, w?: integer, widgetId: string)
patch_deck(patch: array, rev: integer)
preview_page(pageId?: string)
preview_widget(look?: string, widget: object)
put_automations(automationsRev: integer, document: object)
redo(rev: integer)
remove_page(pageId: string, rev: integer)
remove_widget(rev: integer, widgetId: string)
rename_page(name: string, pageId: string, rev: integer)
undo(rev: integer)
upsert_widget(lit?: string, pageId?: string, rev: integer, widget: object)
)";
        QCOMPARE(signatures, pinned.trimmed().split('\n'));
    }

    void exactlyTheToolsWithoutARevisionAreMarkedReadOnly()
    {
        const TestHost host;
        for (const Json& tool : toolsOf(McpCaller(host))) {
            const QString signature = signatureOf(tool);
            QVERIFY2(tool["annotations"]["readOnlyHint"] == !signature.contains("ev: integer"),
                     qPrintable(signature));
        }
    }

    void theGuideIsTheManualsPageAndEachOfItsExamplesIsAcceptedAsItStands()
    {
        const WebServer server;
        const TestHost host;
        host.admin("POST", "/api/sources",
                   {{"id", "weather"},
                    {"name", "Weather"},
                    {"url", server.address("/?q={city}")},
                    {"fields", {{"temp", "/temp"}}}});
        const McpCaller agent(host);
        const auto guide = agent.post(McpCaller::toolCall("get_guide", Json::object()))
                               .json()["result"]["content"][0]["text"]
                               .get<QString>();
        QCOMPARE(guide.toUtf8(), contentsOf(QUARTERDECK_SOURCE "/docs/guide.md"));

        const QRegularExpression fenced("```json ?(\\w*)\n(.*?)```",
                                        QRegularExpression::DotMatchesEverythingOption);
        QSet<QString> kinds;
        for (const QRegularExpressionMatch& example : fenced.globalMatch(guide)) {
            const QString kind = *kinds.insert(example.captured(1));
            const Json json = Json::parse(example.captured(2).toStdString());
            const ToolOutcome outcome = kind == "widget" ? agent.upsert(json)
                                        : kind == "edits"
                                            ? agent.write("batch", {{"edits", json}})
                                            : agent.write("put_automations", {{"document", json}});
            QCOMPARE(outcome.refusal, "");
            const QByteArray report = QByteArray::fromStdString(outcome.value.dump());
            const bool isUpToTheSystem =
                !isLinux && (report.contains("On this system") || report.contains("Accessibility"));
            QVERIFY2(!report.contains("warning") && (isUpToTheSystem || !report.contains("unavailable")),
                     report.constData());
        }
        QCOMPARE(kinds, (QSet<QString>{"widget", "edits", "automations"}));
    }
};

QD_SUITE(ToolListTest);

} // namespace qd::test

#include "ToolListTest.moc"
