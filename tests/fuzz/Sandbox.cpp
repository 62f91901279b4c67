#include "tests/fuzz/Sandbox.h"

#include "host/Host.h"
#include "host/deck/DeckStore.h"
#include "host/storage/Migrations.h"
#include "tests/fuzz/Check.h"
#include "tests/fuzz/Decks.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace qd::fuzz {
namespace {

class Inert final : public Provider {
public:
    explicit Inert(const Provider& real) : m_real(real) {}

    const ProviderInfo& info() const override { return m_real.info(); }
    void run(ActionCall call, ActionCallback) override
    {
        check(false, "no input runs an action", call.action);
    }

    /// This one only puts its request together. Others would ask the desktop.
    Result<> foresee(const ActionCall& call) const override
    {
        return info().id == "http" ? m_real.foresee(call) : Result<>();
    }

private:
    const Provider& m_real;
};

QProcessEnvironment withoutDesktop()
{
    QProcessEnvironment environment;
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
        environment.insert(name, "disabled:");
    return environment;
}

/// Those of a host that is never given an input.
const Catalogue& realProviders()
{
    static Host* const host =
        checked(Host::open({scratchPath("host"), {0, 0}, false, withoutDesktop()}, *new test::FakeClock),
                "a host starts")
            .release();
    return host->catalogue();
}

void storeStartingDeck(Database& database)
{
    checked(database.commitNow(statementsToReplace(startingDeck()) << Statement{"DELETE FROM history"}),
            "the starting deck is saved");
}

Database* openDatabase()
{
    auto database = checked(Database::open(scratchPath("sandbox.sqlite"), migrations()), "a database opens");
    storeStartingDeck(*database);
    return database.release();
}

} // namespace

QString scratchPath(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

void runUntil(const std::function<bool()>& holds)
{
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Database& Sandbox::database()
{
    static Database* const shared = openDatabase();
    return *shared;
}

Sandbox::Sandbox()
    : approvals(clock, true)
    , desktop(withoutDesktop())
    , secrets(desktop, database(), scratchPath("master.key"), clock)
    , editor(startingDeck(), database(), {catalogue, secrets}, approvals, clock)
    , engine(editor, catalogue, secrets, database(), Pictures(scratchPath("pictures")), clock)
{
    for (const Provider* real : realProviders().providers()) {
        if (!catalogue.provider(real->info().id))
            catalogue.publish(std::make_shared<Inert>(*real));
    }
    const auto allowAll = [this](const QList<Question>& questions) {
        for (const Question& question : questions)
            approvals.answer(question.id, true);
    };
    QObject::connect(&approvals, &Approvals::pendingChanged, &approvals, allowAll, Qt::QueuedConnection);
}

Sandbox::~Sandbox()
{
    bool isIdle = false; // A cancelled undo is answered while its step is still being looked up.
    editor.afterWrites([&] { isIdle = true; });
    runUntil([&] { return isIdle; });
    if (editor.deck().revisions() != startingDeck().revisions())
        storeStartingDeck(database());
}

} // namespace qd::fuzz
