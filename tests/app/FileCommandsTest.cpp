#include "tests/runner/Suite.h"
#include "tests/support/McpCaller.h"
#include "tests/support/Program.h"

namespace qd::test {

class FileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void headlessAnImportListsItsLaunchesAndNeedsTheFlag()
    {
        Program program;
        program.start();
        const QString example = QUARTERDECK_SOURCE "/docs/example.quarterdeck";
        QDir::setCurrent(program.scratchFile("."));
        QCOMPARE(program.command({"export", "before.json"}).exitCode, 0);

        const Finished refused = program.command({"import", example});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "--allow-launches");
        VERIFY_CONTAINS(refused.errors, "Web page: https://");
        VERIFY_CONTAINS(program.command({"import", example, "--allow-launches"}).output,
                        "has replaced the deck");
        QCOMPARE(program.command({"export", "page.json", "--page", "stream"}).exitCode, 0);
        COMPARE_JSON(Json::parse(contentsOf("page.json"))["name"], "Stream");

        COMPARE_JSON(
            Json::parse(program.command({"import", "before.json", "--json"}).output.toStdString())["rev"], 3);
        program.command({"export", "after.json"});
        COMPARE_JSON(Json::parse(contentsOf("after.json"))["profiles"],
                     Json::parse(contentsOf("before.json"))["profiles"]);
        VERIFY_CONTAINS(program.command({"import", "absent.json"}).errors, "No such file");
        QCOMPARE(program.command({"status", "--page", "home"}).exitCode, 2);
        QDir::setCurrent(QDir::tempPath());
    }

    void aDiskThatTakesNoMoreRefusesTheEditAndKeepsWhatWasSaved()
    {
        Program program;
        // A limit on the size of files makes writes fail as a full disk does, and needs no rights to set up.
        program.startThrough({"sh", "-c", "trap '' XFSZ; ulimit -f 1000; exec \"$@\"", "sh"}, {"--headless"});
        const McpCaller agent(program);
        const auto relabel = [&](int number) {
            return agent.upsert(
                {{"id", "big"}, {"props", {{"label", QString::number(number).repeated(30'000)}}}});
        };
        int saved = 0;
        while (saved < 100 && relabel(saved + 1).refusal.isEmpty())
            ++saved;
        QVERIFY(saved > 0);
        VERIFY_CONTAINS(relabel(99).refusal, "Nothing was changed");
        QCOMPARE(agent.rev(), 1 + saved);
        QCOMPARE(program.press("welcome").status, 200);

        program.process.kill();
        program.process.waitForExit();
        program.start();
        QCOMPARE(agent.rev(), 1 + saved);
        QVERIFY(!QFile::exists(program.dataFolder() + "/damaged"));
        QCOMPARE(relabel(99).refusal, "");
    }
};

QD_SUITE(FileCommandsTest);

} // namespace qd::test

#include "FileCommandsTest.moc"
