#include "tests/runner/Suite.h"

namespace qd::test {

class LayoutToolsTest : public QObject {
    Q_OBJECT

    /// Such as "home[welcome@0,0] page-1[]".
    static QString layoutOf(const McpCaller& agent)
    {
        QStringList pages;
        Json overview = agent.call("deck_overview").value;
        for (const Json& page : overview["profiles"][0]["pages"]) {
            QStringList widgets;
            for (const Json& widget : page["widgets"]) {
                widgets << QString("%1@%2,%3")
                               .arg(widget["id"].get<QString>())
                               .arg(widget["col"].get<int>())
                               .arg(widget["row"].get<int>());
            }
            pages << page["id"].get<QString>() + '[' + widgets.join(' ') + ']';
        }
        return pages.join(' ');
    }

    static Json edit(const char* tool, const Json& arguments)
    {
        return {{"tool", tool}, {"arguments", arguments}};
    }
    static Json moving(const char* id, int col, int row)
    {
        return {{"widgetId", id}, {"col", col}, {"row", row}};
    }

private slots:
    void pagesAreAddedRenamedAndRemovedButOneStays()
    {
        TestHost host;
        const McpCaller agent(host);
        COMPARE_JSON(agent.write("add_page").value, {{"rev", 2}, {"pageId", "page-1"}});
        agent.write("add_page", {{"pageId", "media"}, {"name", "Media"}});
        VERIFY_CONTAINS(agent.write("add_page", {{"pageId", "media"}}).refusal, "already a page");
        VERIFY_CONTAINS(agent.write("add_page", {{"profileId", "defualt"}}).refusal, "choice is \"default\"");
        agent.write("rename_page", {{"pageId", "page-1"}, {"name", "Größe"}});
        agent.write("rename_page", {{"pageId", "media"}, {"name", " "}});
        agent.write("remove_page", {{"pageId", "home"}});

        host.restart();
        QCOMPARE(layoutOf(agent), "page-1[] media[]");
        Json pages = agent.call("get_deck").value["value"]["profiles"][0]["pages"];
        QCOMPARE(pages[0].value("name", QString()), "Größe");
        QCOMPARE(pages[1].value("name", QString()), "");
        VERIFY_CONTAINS(agent.write("remove_page", {{"pageId", "home"}}).refusal, "no page");
        agent.write("remove_page", {{"pageId", "media"}});
        VERIFY_CONTAINS(agent.write("remove_page", {{"pageId", "page-1"}}).refusal, "at least one page");
    }

    void aWidgetIsMovedResizedAndCarriedToAnotherPage()
    {
        TestHost host;
        const McpCaller agent(host);
        agent.write("add_page");
        agent.upsert(merged(keyRunning({counting("n")}), {{"id", "key"}}));
        VERIFY_CONTAINS(agent.write("move_widget", moving("key", 1, 0)).refusal, "It fits at col 2, row 0");
        VERIFY_CONTAINS(agent.write("move_widget", merged(moving("key", 0, 1), {{"w", 5}})).refusal,
                        "larger");
        COMPARE_JSON(
            agent.write("move_widget", merged(moving("key", 1, 0), {{"h", 2}, {"pageId", "page-1"}})).value,
            {{"rev", 4}, {"widgetId", "key"}});
        host.restart();
        QCOMPARE(layoutOf(agent), "home[welcome@0,0] page-1[key@1,0]");
        COMPARE_JSON(agent.call("get_widget", {{"widgetId", "key"}}).value["widget"]["h"], 2);
        host.press("key");
        COMPARE_JSON(host.variable("n"), 1);
    }

    void aBatchIsOneRevisionAndOneUndoStepAndMaySwapKeys()
    {
        const TestHost host;
        const McpCaller agent(host);
        agent.upsert({{"id", "key"}});
        const Json edits = Json::array(
            {edit("add_page", {{"pageId", "two"}}),
             edit("upsert_widget", {{"widget", Json::object()}, {"pageId", "two"}}),
             edit("move_widget", moving("key", 0, 0)), edit("move_widget", moving("welcome", 2, 0))});
        Json result = agent.write("batch", {{"edits", edits}}).value;
        COMPARE_JSON(result["rev"], 3);
        COMPARE_JSON(result["results"][1], {{"widgetId", "widget-1"}});
        QCOMPARE(layoutOf(agent), "home[key@0,0 welcome@2,0] two[widget-1@0,0]");
        agent.write("undo");
        QCOMPARE(layoutOf(agent), "home[welcome@0,0 key@2,0]");
    }

    void warningsInABatchAreAboutTheFinishedDeck()
    {
        const TestHost host;
        const auto linkTo = [](const char* page) {
            return edit("upsert_widget",
                        {{"widget", keyRunning({doing("deck.go_to_page", {{"page", page}})})}});
        };
        const Json edits =
            Json::array({linkTo("Focus"), linkTo("Fokus"), edit("add_page", {{"name", "Focus"}})});
        Json results = McpCaller(host).write("batch", {{"edits", edits}}).value["results"];
        QVERIFY(!results[0].contains("warning"));
        VERIFY_CONTAINS(results[1]["warning"].get<QString>(), "choice is \"Focus\"");
    }

    void aBatchWithOneBadEditNamesItAndChangesNothing()
    {
        const TestHost host;
        const McpCaller agent(host);
        const auto refusalOf = [&](const Json& second) {
            return agent.write("batch", {{"edits", Json::array({edit("add_page", Json::object()), second})}})
                .refusal;
        };
        VERIFY_CONTAINS(refusalOf(edit("remove_widget", {{"widgetId", "gone"}})),
                        "At /edits/1: There is no widget");
        VERIFY_CONTAINS(refusalOf(edit("undo", Json::object())), "At /edits/1/tool");
        VERIFY_CONTAINS(refusalOf(edit("move_widget", moving("welcome", 3, 0))), "outside the grid");
        QCOMPARE(layoutOf(agent), "home[welcome@0,0]");
    }
};

QD_SUITE(LayoutToolsTest);

} // namespace qd::test

#include "LayoutToolsTest.moc"
