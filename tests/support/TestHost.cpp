#include "tests/support/TestHost.h"

#include "host/storage/Migrations.h"

namespace qd::test {

TestHost::TestHost(HostOptions options) : m_options(std::move(options))
{
    m_options.dataFolder = dataFolder();
    storePlainDeck();
    start();
}

TestHost::~TestHost() = default;

HostOptions TestHost::headless()
{
    HostOptions options{.listen = {0, 0}};
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"})
        options.userEnvironment.remove(name);
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        options.userEnvironment.insert(name, "disabled:");
    return options;
}

HostOptions TestHost::withWindow()
{
    HostOptions options = headless();
    options.hasWindow = true;
    return options;
}

void TestHost::start()
{
    m_thread = std::make_unique<HostThread>(m_options, [this] {
        auto clock = std::make_unique<FakeClock>(m_elapsed);
        m_clock = clock.get();
        return clock;
    });
    const Result<> opened = m_thread->awaitOpen();
    require(opened && readRuntime(),
            qPrintable("start the host. " + (opened ? QString() : opened.error().message.english())));
    onHost([this](Host& host) {
        m_questions.clear();
        QObject::connect(&host.approvals(), &Approvals::pendingChanged, &host,
                         [this](const QList<Question>& pending) { m_questions = pending; });
    });
}

void TestHost::setWallTime(const QDateTime& time)
{
    onHost([&](Host&) { m_clock->setWallTime(time); });
}

void TestHost::restart(const std::function<void()>& whileStopped)
{
    stop();
    if (whileStopped)
        whileStopped();
    start();
}

void TestHost::settle()
{
    // Loopback delivers in order, and these take the host more turns than anything sent before them.
    for (int i = 0; i < 2; ++i)
        admin("GET", "/api/status");
}

void TestHost::advance(Duration duration)
{
    settle();
    m_elapsed += duration;
    onHost([&](Host&) { m_clock->advance(duration); });
}

QList<Question> TestHost::questions()
{
    return onHost([this](Host&) { return m_questions; });
}

Question TestHost::awaitQuestion()
{
    require(waitUntil([this] { return !questions().isEmpty(); }), "get a question");
    return questions().first();
}

void TestHost::answer(bool allowed)
{
    const QuestionId id = awaitQuestion().id;
    onHost([&](Host& host) { host.approvals().answer(id, allowed); });
}

void TestHost::breakTable(const QString& table, bool isBroken) const
{
    const QString sql =
        isBroken ? "CREATE TRIGGER %1_%2 BEFORE %2 ON %1 BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
                 : "DROP TRIGGER %1_%2";
    const auto database = Database::open(dataFolder() + "/quarterdeck.sqlite", migrations());
    require(database &&
                (*database)->commitNow(
                    {{sql.arg(table, "INSERT")}, {sql.arg(table, "UPDATE")}, {sql.arg(table, "DELETE")}}),
            "break a table");
}

} // namespace qd::test
