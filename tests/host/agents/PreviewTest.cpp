#include "tests/runner/Suite.h"
#include "tests/support/Program.h"

#include <QImage>

namespace qd::test {

class PreviewTest : public QObject {
    Q_OBJECT

    static QImage pictureFrom(const McpCaller& agent, const char* tool, const Json& arguments)
    {
        Json content = agent.post(McpCaller::toolCall(tool, arguments)).json()["result"]["content"][1];
        return QImage::fromData(QByteArray::fromBase64(content.value("data", QString()).toLatin1()), "PNG");
    }

    /// "red", "green" or "blue", by the strongest at that share of the picture's width and height.
    static QString hueAt(const QImage& picture, double x, double y)
    {
        const QColor colour = picture.pixelColor(qRound(picture.width() * x), qRound(picture.height() * y));
        return colour.red() > 150     ? "red"
               : colour.green() > 150 ? "green"
               : colour.blue() > 150  ? "blue"
                                      : "dark";
    }

private slots:
    void aWidgetIsDrawnInTheLookAskedForAndIsNotSaved()
    {
        const TestHost host;
        const McpCaller agent(host);
        const Json widget{
            {"w", 2},
            {"props", {{"bgColor", "#d00000"}}},
            {"states", {{"looks", Json::array({{{"id", "idle"}}, {{"id", "go"}, {"bgColor", "#00d000"}}})}}}};
        const QImage plain = pictureFrom(agent, "preview_widget", {{"widget", widget}});
        QCOMPARE(hueAt(plain, 0.5, 0.5), "red");
        QVERIFY(plain.width() > plain.height() * 1.7);
        QCOMPARE(hueAt(pictureFrom(agent, "preview_widget", {{"widget", widget}, {"look", "go"}}), 0.5, 0.5),
                 "green");
        QCOMPARE(agent.rev(), 1);
    }

    void aPageIsDrawnAsItIsNow()
    {
        const TestHost host;
        const McpCaller agent(host);
        agent.write("add_page", {{"pageId", "two"}});
        const Json props{{"bgColor", "#0000d0"}, {"labelTemplate", "{{vars.n + 1}}"}};
        agent.write("upsert_widget",
                    {{"pageId", "two"}, {"widget", {{"col", 3}, {"row", 2}, {"props", props}}}});
        host.setVariable("n", 6);
        COMPARE_JSON(agent.call("preview_page", {{"pageId", "two"}}).value["states"][0]["label"], "7");
        const QImage picture = pictureFrom(agent, "preview_page", {{"pageId", "two"}});
        QCOMPARE(hueAt(picture, 0.82, 0.76), "blue");
        QCOMPARE(hueAt(picture, 0.12, 0.16), "dark");
        VERIFY_CONTAINS(agent.call("preview_page", {{"pageId", "too"}}).refusal, "choice is \"two\"");
    }

    void theProgramDrawsLabelsWithNoDisplay()
    {
        Program program;
        program.process.setVariable("QT_QPA_PLATFORM", {});
        program.process.setVariable("DISPLAY", {});
        program.start();
        const McpCaller agent(program);
        const auto labelled = [&](const char* label) {
            return pictureFrom(agent, "preview_widget", {{"widget", {{"props", {{"label", label}}}}}});
        };
        QVERIFY(labelled("One") != labelled("Two"));
    }
};

QD_SUITE(PreviewTest);

} // namespace qd::test

#include "PreviewTest.moc"
