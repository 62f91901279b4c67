// Two Quarterdecks get the same changes, and only the victim is killed. So the twin shows what the victim
// may hold afterwards. A change that a kill has lost is sent again, so the seed alone decides every change.

#include "host/deck/DeckStore.h"
#include "host/storage/Migrations.h"
#include "tests/endurance/Descendants.h"
#include "tests/endurance/Endurance.h"
#include "tests/endurance/RandomChanges.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <cmath>
#include <csignal>
#include <thread>

namespace qd::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

nanoseconds timeOf(const std::function<void()>& job)
{
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::steady_clock::now() - start;
}

bool isAcknowledgement(const HttpResponse& response)
{
    return response.status / 100 == 2 && !response.body.contains(R"("isError":true)");
}

QString differences(const Json& expected, const Json& found)
{
    return QString::fromStdString(Json::diff(expected, found).dump()).left(1500);
}

/// What a kill met. Only for a change is there a difference between the first two.
enum class Landing { UnderWay, SavedButUnanswered, AfterIt };

class Kills {
public:
    explicit Kills(quint32 seed) : m_changes(seed), m_random(seed + 1)
    {
        applyToBoth(m_changes.importOfDeck());
    }

    void killOnce();
    void checkWhatIsLeft();
    void printTally() const;

private:
    void killDuringChange();
    void killDuringStart();
    void killDuringFirstStart();
    void killDuringBackup();

    bool applyToBoth(const Change& change);
    void expectLikeTwin(const QString& when) const;
    void expectSoundBackups() const;
    /// Mostly within that time.
    void killAtRandom(Program& program, nanoseconds within);
    Landing killWhileStarting(Program& program, nanoseconds within);
    void startAgain(Program& program);
    void note(const QString& kind, Landing landing) { ++m_tally[kind].at(static_cast<std::size_t>(landing)); }

    Orphanage m_orphans;
    Subject m_twin;
    Subject m_victim;
    RandomChanges m_changes;
    RandomParts m_random;
    Json m_state; ///< The twin's.
    nanoseconds m_startTime = 100ms;
    nanoseconds m_backupTime = 10ms;
    QMap<QString, std::array<int, 3>> m_tally;
};

void Kills::killOnce()
{
    const int choice = m_random.below(100);
    if (choice < 5) {
        killDuringFirstStart();
    } else if (choice < 10) {
        killDuringStart();
    } else if (choice < 16) {
        killDuringBackup();
    } else {
        killDuringChange();
    }
    // The history must lead back from this very deck.
    if (applyToBoth(Change::ofTool("undo")) && m_random.below(2) == 0)
        applyToBoth(Change::ofTool("redo"));
    m_orphans.count({m_twin.process.processId(), m_victim.process.processId()});
}

void Kills::killDuringChange()
{
    const Json before = m_state;
    Change change;
    nanoseconds duration{};
    while (m_state == before) {
        change = m_changes.next(before);
        const auto caller = change.begin(m_twin);
        duration = timeOf([&] { caller->response(); });
        m_state = m_twin.state();
    }
    const auto caller = change.begin(m_victim);
    killAtRandom(m_victim, duration);
    const bool wasAcknowledged = isAcknowledgement(caller->response());
    startAgain(m_victim);

    waitUntil([&] {
        const Json plugins = m_victim.plugins();
        return plugins == m_state["plugins"] || plugins == before["plugins"];
    });
    const Json found = m_victim.state();
    if (found == m_state) {
        note(change.kind, wasAcknowledged ? Landing::AfterIt : Landing::SavedButUnanswered);
    } else {
        expect(found == before,
               QString("Half of \"%1\" is there.\nAgainst before it: %2\nAgainst after it: %3")
                   .arg(change.kind, differences(before, found), differences(m_state, found)));
        expect(!wasAcknowledged, QString("\"%1\" was acknowledged, and is lost.").arg(change.kind));
        note(change.kind, Landing::UnderWay);
        change.begin(m_victim)->response();
        expectLikeTwin("sending \"" + change.kind + "\" again");
    }
    if (m_state["plugins"] != before["plugins"]) {
        m_twin.givePluginsData();
        m_victim.givePluginsData();
        m_state = m_twin.state();
    }
}

void Kills::killDuringStart()
{
    killAtRandom(m_victim, 0s); // So that the start has a crash to clear up after.
    note("start", killWhileStarting(m_victim, m_startTime));
    startAgain(m_victim);
    expectLikeTwin("a kill during the start");
}

void Kills::killDuringFirstStart()
{
    Program undisturbed;
    Program killed;
    tieToThisProcess(undisturbed.process);
    tieToThisProcess(killed.process);
    note("first start", killWhileStarting(killed, timeOf([&] { undisturbed.start(); })));
    startAgain(killed);
    expect(McpCaller(killed).call("get_deck").value == McpCaller(undisturbed).call("get_deck").value,
           "After a kill during the first start, the deck is not the first one.");
}

void Kills::killDuringBackup()
{
    const QString unfinished = m_victim.dataFolder() + "/backups/unfinished";
    const QDateTime asked = QDateTime::currentDateTime();
    const auto isUnderWay = [&] { return QFileInfo(unfinished).lastModified() >= asked; };
    const auto watchUntil = [&](const std::function<bool()>& condition) {
        for (const QDeadlineTimer limit(30s); !condition() && !limit.hasExpired();)
            std::this_thread::sleep_for(100us);
    };
    m_victim.interrupt(); // It backs up as it quits.
    watchUntil([&] { return isUnderWay() || !isProcessAlive(m_victim.process.processId()); });
    killAtRandom(m_victim, m_backupTime);
    const bool wasCutShort = isUnderWay();
    m_backupTime = wasCutShort ? m_backupTime * 11 / 10 : m_backupTime * 2 / 3; // It grows with the history.
    note("backup", wasCutShort ? Landing::UnderWay : Landing::AfterIt);
    expectSoundBackups();
    startAgain(m_victim);
    expectLikeTwin("a kill during a backup");
}

bool Kills::applyToBoth(const Change& change)
{
    const bool isDone = isAcknowledgement(change.begin(m_twin)->response());
    change.begin(m_victim)->response();
    m_state = m_twin.state();
    expectLikeTwin('"' + change.kind + '"');
    return isDone;
}

void Kills::expectLikeTwin(const QString& when) const
{
    waitUntil([this] { return m_victim.plugins() == m_state["plugins"]; });
    if (const Json found = m_victim.state(); found != m_state) {
        expect(false,
               QString("After %1 it differs from its twin: %2").arg(when, differences(m_state, found)));
    }
}

void Kills::expectSoundBackups() const
{
    for (const QFileInfo& backup : QDir(m_victim.dataFolder() + "/backups").entryInfoList({"*.sqlite"})) {
        const QTemporaryDir scratch;
        require(QFile::copy(backup.filePath(), scratch.filePath("copy")), "copy a backup");
        const auto deck =
            Database::open(scratch.filePath("copy"), migrations()).and_then([](const auto& opened) {
                return loadDeck(*opened);
            });
        expect(deck && *deck, "The backup " + backup.fileName() + " is damaged.");
    }
}

void Kills::killAtRandom(Program& program, nanoseconds within)
{
    // More often early than late, since the end is mostly a wait for the disk. A sleep would be too coarse.
    const auto moment =
        std::chrono::steady_clock::now() + within * std::pow(m_random.below(1050) / 1000.0, 2);
    std::this_thread::sleep_until(moment - 500us);
    while (std::chrono::steady_clock::now() < moment) {
    }
    program.process.kill();
    program.process.waitForExit();
    const QString output = program.process.output();
    expect(program.process.exitCode() == SIGKILL || program.process.exitCode() == 0,
           "It had ended by itself: " + output.right(1000));
}

Landing Kills::killWhileStarting(Program& program, nanoseconds within)
{
    program.process.start(QUARTERDECK_PROGRAM, program.usualArguments() << "--headless");
    require(program.process.waitForStarted(), "start the program");
    const qint64 id = program.process.processId();
    killAtRandom(program, within);
    const Result<RuntimeInfo> runtime = DataFolder::findRunningInstance(program.dataFolder());
    return runtime && runtime->pid == id ? Landing::AfterIt : Landing::UnderWay;
}

void Kills::startAgain(Program& program)
{
    m_startTime = timeOf([&] { program.start(); });
    expect(!QFile::exists(program.dataFolder() + "/damaged"),
           "It took its data for damaged: " + program.process.output().right(1000));
}

void Kills::checkWhatIsLeft()
{
    while (applyToBoth(Change::ofTool("undo"))) {
    }
    for (Subject* subject : {&m_twin, &m_victim}) {
        subject->interrupt();
        expect(subject->process.waitForExit() == 0, "It did not quit cleanly.");
    }
    expectSoundBackups();
    waitUntil([this] { return m_orphans.count({}) == 0; });

    static const QRegularExpression usual(
        R"(^(quarterdeck\.sqlite|backups/.*\.sqlite|pictures/.*\.png|plugins/org\..*)$)");
    const QDir folder(m_victim.dataFolder());
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = folder.relativeFilePath(files.next());
        expect(name.contains(usual), "A kill has left " + name + " behind for good.");
    }
}

void Kills::printTally() const
{
    const auto print = [](const QString& kind, const std::array<int, 3>& counts) {
        std::printf("%-20s %10d %18d %10d\n", qPrintable(kind), counts[0], counts[1], counts[2]);
    };
    std::printf("%-20s %10s %18s %10s\n", "Killed during", "Under way", "Saved, unanswered", "After it");
    std::array<int, 3> total{};
    for (const auto& [kind, counts] : m_tally.asKeyValueRange()) {
        print(kind, counts);
        std::ranges::transform(total, counts, total.begin(), std::plus());
    }
    print("all", total);
    std::printf("All %lld wardens that a kill left behind have ended, with their plugins.\n",
                m_orphans.adopted());
}

} // namespace

void runKills(int count, quint32 seed)
{
    Kills kills(seed);
    for (int number = 1; number <= count; ++number) {
        try {
            kills.killOnce();
        } catch (const std::runtime_error& failure) {
            expect(false, QString("Kill %1: ").arg(number) + failure.what());
        }
        if (number % 100 == 0)
            qInfo("%d kills", number);
    }
    kills.checkWhatIsLeft();
    kills.printTally();
}

} // namespace qd::test
