#include "tests/runner/Suite.h"
#include "tests/support/Program.h"

namespace qd::test {

class DeckCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void variablesAreSetAsTypedAndOutliveAKill()
    {
        Program program;
        program.start();
        for (const QStringList& words : {QStringList{"n", "-5"},
                                         {"vars.flag", "On"},
                                         {"word", "two words"},
                                         {"word", "007"},
                                         {"blank", ""}})
            QCOMPARE(program.command(QStringList{"var", "set"} + words).errors, "");
        program.process.kill();
        program.process.waitForFinished();
        program.start();
        QCOMPARE(program.command({"var", "get", "vars.n"}).output, "-5\n");
        QCOMPARE(program.command({"var", "get", "flag", "--json"}).output, "{\"value\":true}\n");
        QCOMPARE(program.command({"var", "get", "word"}).output, "007\n");
        VERIFY_CONTAINS(program.command({"var", "list"}).output.simplified(),
                        "vars.blank vars.flag true vars.n -5 vars.word 007");
        VERIFY_CONTAINS(program.command({"var", "set", "n", "many"}).errors, "holds a number");
        QCOMPARE(program.command({"var", "unset", "n"}).exitCode, 0);
        QCOMPARE(program.command({"var", "get", "n"}).exitCode, 1);
    }

    void gesturesSlidesAndAutomationsRunAndAreListed()
    {
        Program program;
        program.start();
        const McpCaller agent(program);
        agent.upsert(
            merged(sliderWith({{"min", -9}, {"max", 9}},
                              {onSlide({setting("vars.level", fromInput("value"))}),
                               onGesture("LONG_PRESS", {setting("vars.x", fromVariable("vars.never"))})}),
                   {{"id", "fader"}}));
        agent.put({automation("quick", onRequest, {counting("level")}),
                   automation("slow", onRequest, {waiting(3'600'000)})});
        QCOMPARE(program.command({"press", "fader", "--value", "-2.5"}).errors, "");
        QCOMPARE(program.command({"automation", "run", "quick"}).errors, "");
        COMPARE_JSON(program.variable("level"), -1.5);
        QCOMPARE(program.command({"press", "fader", "--gesture", "long-press"}).exitCode, 1);
        QCOMPARE(program.command({"press", "fader", "--gesture", "shake"}).exitCode, 2);
        VERIFY_CONTAINS(program.command({"run", "list"}).output.simplified(),
                        "failed Slider \"vars.never\" has no value.");

        Process slow;
        slow.start(QUARTERDECK_PROGRAM, {"automation", "run", "slow", "--data-dir", program.dataFolder()});
        QVERIFY(waitUntil([&] { return program.runs()[0]["outcome"] == "running"; }));
        QCOMPARE(program.command({"run", "stop", "4"}).errors, "");
        QCOMPARE(slow.waitForExit(), 1);
    }
};

QD_SUITE(DeckCommandsTest);

} // namespace qd::test

#include "DeckCommandsTest.moc"
