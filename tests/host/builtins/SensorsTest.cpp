#include "host/builtins/sensors/Gauge.h"
#include "tests/runner/Suite.h"

#include <QSemaphore>
#include <QStorageInfo>

namespace qd::test {

class SensorsTest : public QObject {
    Q_OBJECT

    /// Counts its measurements, each of which waits for a permit.
    class Counter final : public Provider {
    public:
        Counter(Variables& variables, Clock& clock)
            : m_gauge(
                  "counter.", [this] { return meter(); }, variables, clock)
        {
        }

        const ProviderInfo& info() const override { return m_info; }
        void run(ActionCall, ActionCallback) override {}
        MaybeValue read(const QString& name) const override { return m_gauge.read(name); }
        Text doubt(const QString&) const override { return m_gauge.doubt(); }
        void noteWatches() const override { m_gauge.noteWatches(); }
        void fetch(const QStringList& names, const std::function<void()>& ready) const override
        {
            m_gauge.fetch(names, ready);
        }

        QSemaphore permits;
        std::atomic<int> count = 0;

    private:
        Meter meter()
        {
            return [this] {
                permits.acquire();
                return Measurement{{"count", static_cast<double>(++count)}};
            };
        }

        ProviderInfo m_info{.id = "counter"};
        mutable Gauge m_gauge;
    };

    struct Bench {
        Bench() { catalogue.publish(counter); }
        ~Bench() { catalogue.remove("counter"); }

        bool reaches(double count) const
        {
            return waitUntil([&] { return variables.read("counter.count") == Value(count); });
        }

        FakeClock clock;
        Catalogue catalogue;
        Variables variables{catalogue, clock};
        std::shared_ptr<Counter> counter = std::make_shared<Counter>(variables, clock);
    };

private slots:
    void aGaugeMeasuresOnceASecondAndOnlyWhileWatched()
    {
        Bench bench;
        bench.counter->permits.release(100);
        bench.clock.advance(1min);
        int changes = 0;
        auto watch = bench.variables.watch({"counter.count"}, [&](const QString&) { ++changes; });
        for (const double count : {1, 2, 3}) {
            QVERIFY(bench.reaches(count));
            bench.clock.advance(count < 3 ? 1s : 999ms);
        }
        QCOMPARE(changes, 2);
        watch.reset();
        bench.clock.advance(1min);
        bench.variables.whenKnown({"counter.count"}, [] {});
        QVERIFY(bench.reaches(4));
        QCOMPARE(bench.counter->count, 4);
    }

    void aSensorThatHangsIsDoubtedAndComesBack()
    {
        Bench bench;
        int answers = 0;
        bench.variables.whenKnown({"counter.count"}, [&] { ++answers; });
        QCOMPARE(answers, 0);
        bench.clock.advance(3s);
        bench.variables.whenKnown({"counter.count"}, [&] { ++answers; });
        QCOMPARE(answers, 2);
        VERIFY_CONTAINS(bench.counter->doubt({}).english(), "does not answer");
        bench.counter->permits.release();
        QVERIFY(bench.reaches(1));
        QVERIFY(bench.counter->doubt({}).isEmpty());
    }

    void aCountThatIsNewOrStartsAfreshMakesNoSpike()
    {
        const hardware::CountsByName growth =
            growthBetween({{"kept", {10, 20}}, {"reset", {900, 900}}},
                          {{"kept", {15, 27}}, {"reset", {1, 1}}, {"new", {900, 900}}});
        QVERIFY((growth == hardware::CountsByName{{"kept", {5, 7}}}));
    }

    void theFirstReadOfTheProcessorsLoadIsTrue()
    {
        Rig rig;
        const std::unique_ptr<QThread> spinner(QThread::create([] {
            while (!QThread::currentThread()->isInterruptionRequested()) {
            }
        }));
        spinner->start();
        const Json usage = rig.variable("system.cpu.usage");
        spinner->requestInterruption();
        spinner->wait();
        QVERIFY(usage.is_number() && usage > 0 && usage <= 100);
    }

    void everySensorIsListedWithThisComputersFigure()
    {
        Rig rig;
        Json listed = rig.agent.call("list_variables", {{"prefix", "sensors."}}).value;
        QMap<QString, double> figures;
        for (Json& variable : listed["variables"]) {
            if (variable["value"].is_object() && variable["value"]["value"].is_number()) {
                figures[variable["spec"]["name"].get<QString>().section('.', 1)] =
                    variable["value"]["value"].get<double>();
            }
        }
        QVERIFY(figures.contains("cpu.core.0") && figures["uptime"] > 0);
        QVERIFY(figures["memory.used_gb"] > 0 && figures["memory.used_gb"] <= figures["memory.total_gb"]);
        QVERIFY(figures["memory.used"] > 0 && figures["disk.used"] > 0);
        const auto bytesFree = static_cast<double>(QStorageInfo(QDir::homePath()).bytesAvailable());
        QVERIFY(std::abs(figures["disk.free_gb"] - bytesFree / (1 << 30)) < 1);
        COMPARE_JSON(rig.variable("sensors.cpu.core.99999"), nullptr);
        COMPARE_JSON(rig.variable("sensors.nothing"), nullptr);
    }
};

QD_SUITE(SensorsTest);

} // namespace qd::test

#include "SensorsTest.moc"
