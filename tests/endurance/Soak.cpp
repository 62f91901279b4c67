#include "tests/endurance/Crowd.h"
#include "tests/endurance/Descendants.h"
#include "tests/endurance/Endurance.h"

#include <QEventLoop>
#include <QTimer>

namespace qd::test {
namespace {

using namespace std::chrono_literals;

constexpr auto roundTime = 500ms;
constexpr int roundsBetweenSamples = 4;
constexpr int warmUpRounds = 600;

struct Gauge {
    const char* name;
    std::function<qint64()> read;
    qint64 allowance = 0;
    QList<qint64> samples;

    /// The least of a tenth of the samples, since work under way only ever adds to one.
    qint64 levelIn(int tenth) const
    {
        return std::ranges::min(samples.sliced(samples.size() * tenth / 10, samples.size() / 10));
    }
};

QList<Gauge> gaugesOf(qint64 processId)
{
    const QString process = QString("/proc/%1/").arg(processId);
    const auto count = [=](const char* folder) {
        return QDir(process + folder)
            .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
            .size();
    };
    const auto kibibytes = [=](const char* field) {
        return QString(contentsOf(process + "status")).section(field, 1).section("kB", 0, 0).toLongLong();
    };
    constexpr qint64 allocatorSlack = 1024;
    return {{"memory, KiB", [=] { return kibibytes("RssAnon:") + kibibytes("VmSwap:"); }, allocatorSlack},
            {"descriptors", [=] { return count("fd"); }},
            {"threads", [=] { return count("task"); }},
            {"processes", [=] { return descendantsOf(processId).size(); }}};
}

void serveUntil(const QDeadlineTimer& deadline)
{
    QEventLoop loop;
    QTimer::singleShot(deadline.remainingTime(), &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

void runSoak(int minutes, quint32 seed)
{
    Program program;
    Crowd crowd(program, seed);
    qInfo("Warming up, until the history, the logs and the caches are full.");
    crowd.fillRecords();
    for (int round = 0; round < warmUpRounds; ++round)
        crowd.act();
    crowd.fillRecords();
    crowd.tally.clear();

    qInfo("Soaking process %lld for %d min.", program.process.processId(), minutes);
    QList<Gauge> gauges = gaugesOf(program.process.processId());
    const QDeadlineTimer end(minutes * 1min);
    for (int round = 1; !end.hasExpired(); ++round) {
        const QDeadlineTimer next(roundTime);
        crowd.act();
        serveUntil(next);
        if (round % roundsBetweenSamples != 0)
            continue;
        for (Gauge& gauge : gauges)
            gauge.samples << gauge.read();
    }
    for (const auto& [what, times] : crowd.tally.asKeyValueRange())
        std::printf("%8d %s\n", times, qPrintable(what));

    expect(gauges.first().samples.size() >= 10, "The rounds were too slow to judge by.");
    std::printf("The least in each tenth of the time:\n");
    QStringList grown;
    for (const Gauge& gauge : gauges) {
        std::printf("%-12s", gauge.name);
        for (int tenth = 0; tenth < 10; ++tenth)
            std::printf(" %7lld", gauge.levelIn(tenth));
        std::printf("\n");
        expect(gauge.levelIn(0) > 0, QString("Cannot measure the %1.").arg(gauge.name));
        if (gauge.levelIn(9) > gauge.levelIn(0) + gauge.allowance)
            grown << gauge.name;
    }
    expect(grown.isEmpty(), "There is growth in: " + grown.join("; "));
    program.interrupt();
    expect(program.process.waitForExit() == 0, "It did not quit cleanly.");
}

} // namespace qd::test
