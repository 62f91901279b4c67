#include "host/base/Crypto.h"
#include "host/secrets/Cipher.h"
#include "tests/runner/Suite.h"

namespace qd::test {

/// With no keychain service. KeychainTest has the real one.
class SecretsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray pin = "hunter two é";

    /// A key "key" whose plugin action needs the secret "pin".
    struct Studio : Rig {
        Studio()
        {
            plugin.declared["actions"][0]["parameters"][3] = {
                {"name", "pin"}, {"type", "Password"}, {"required", true}};
            plugin.enrolAndConnect();
            add(key("Live"));
        }

        Json key(const Json& scene) const
        {
            return merged(keyRunning({doing(plugin.id + ".set-scene", {{"scene", scene}})}), {{"id", "key"}});
        }
        Json listed() const { return admin("GET", "/api/secrets").json(); }
        QByteArray firstPath() const
        {
            return "/api/secrets/" + listed()["secrets"][0]["id"].get<QString>().toUtf8();
        }
        HttpResponse enter(const QString& secret) const
        {
            return admin("PUT", firstPath(), {{"value", secret}});
        }

        /// The pin that a press sends, or else why the press failed.
        QString sentBy(const QString& widgetId)
        {
            const auto press = beginPress(widgetId);
            QList<Json> calls;
            waitUntil([&] { return !(calls = plugin.socket->drain()).isEmpty() || press->hasInput(); });
            if (calls.isEmpty())
                return press->response().text("error");
            plugin.socket->answer(calls[0], Json::object());
            return calls[0]["payload"]["arguments"]["parameters"]["pin"].get<QString>();
        }

        ScriptedPlugin plugin{*this};
    };

private slots:
    void aSecretReachesItsPluginAfterARestartAndIsNeverStoredInTheClear()
    {
        Studio studio;
        VERIFY_CONTAINS(
            studio.agent.call("get_widget", {{"widgetId", "key"}}).value["unavailable"].get<QString>(),
            "Setup > Secrets");
        COMPARE_JSON(studio.listed()["keyHome"], "none");
        QCOMPARE(studio.enter("").status, 400);
        QCOMPARE(studio.enter(pin).status, 204);

        studio.restart();
        studio.plugin.connect();
        QCOMPARE(studio.sentBy("key"), pin);
        // Only Linux can be without a keychain.
        COMPARE_JSON(studio.listed()["keyHome"], isLinux ? "file" : "keychain");
        QVERIFY(!studio.storedBytes().contains("hunter"));
        const QString keyFile = studio.dataFolder() + "/master.key";
        QVERIFY(isLinux ? isOwnerOnly(keyFile) : !QFile::exists(keyFile));
    }

    void noToolShowsItEvenWhenThePluginQuotesIt()
    {
        Studio studio;
        studio.enter(pin);
        studio.automate({automation("a", onRequest, {actionBlock(studio.plugin.id, "set-scene")})});
        const auto reportOf = [&](const QString& message) {
            const auto press = studio.beginPress("key");
            studio.plugin.socket->send("capability.result", {},
                                       {{"correlationId", studio.plugin.socket->next()["id"]},
                                        {"error", {{"code", "INTERNAL"}, {"message", message}}}});
            return press->response().text("error");
        };
        VERIFY_CONTAINS(reportOf("Access denied."), "Access denied.");
        QCOMPARE(reportOf("Not " + pin), "Studio says: Not ••••••");
        for (const QString& quotation : QStringList{"?pin=hunter+two+%C3%A9", QString(250, '.') + pin})
            VERIFY_CONTAINS(reportOf(quotation), "may quote a secret");

        const QList<std::pair<const char*, Json>> reads{
            {"get_deck", Json::object()},     {"get_widget", {{"widgetId", "key"}}},
            {"get_runs", Json::object()},     {"get_history", Json::object()},
            {"list_actions", Json::object()}, {"list_variables", Json::object()},
            {"preview_page", Json::object()}, {"dry_run_automation", {{"automationId", "a"}}}};
        for (const auto& [tool, arguments] : reads) {
            const ToolOutcome read = studio.agent.call(tool, arguments);
            QVERIFY2(read.refusal.isEmpty() && read.value.dump().find("hunter") == std::string::npos, tool);
        }
        QVERIFY(studio.listed().dump().find("hunter") == std::string::npos);
    }

    void aPatchCanNeitherSetNorTestNorCopyIt()
    {
        Studio studio;
        studio.enter(pin);
        const QString path = "/profiles/0/pages/0/widgets/1/flows/0/blocks/0/args/pin";
        for (const Json& value : {valueOf(""), fromVariable("vars.guess")})
            VERIFY_CONTAINS(studio.agent.patch({operation("add", path, value)}).refusal, "secret arguments");
        const auto guessing = [&](const QString& guess) {
            return studio.agent.patch({operation("test", path, valueOf(guess))}).refusal;
        };
        VERIFY_CONTAINS(guessing(pin), "nothing at");
        QCOMPARE(guessing(pin), guessing("wrong"));
        VERIFY_CONTAINS(
            studio.agent.patch({{{"op", "copy"}, {"from", path}, {"path", "/profiles/0/name"}}}).refusal,
            "nothing at");
    }

    void itStaysWithAMovedKeyButGoesWithNoCopyAndToNoOtherDestination()
    {
        Studio studio;
        studio.enter(pin);
        studio.add(merged(studio.key("Live"), {{"row", 2}, {"props", {{"label", "Moved"}}}}));
        QCOMPARE(studio.sentBy("key"), pin);
        VERIFY_CONTAINS(studio.sentBy(studio.add(merged(studio.key("Live"), {{"id", "copy"}}))),
                        "is not set");

        studio.add(studio.key("Break"));
        VERIFY_CONTAINS(studio.sentBy("key"), "is not set");
        COMPARE_JSON(studio.listed()["secrets"].back()["state"], "detached");
        studio.agent.write("undo");
        QCOMPARE(studio.sentBy("key"), pin);
    }

    void aNewWriterOfAVariableThatGoesWithASecretAsks()
    {
        Studio studio;
        studio.add(studio.key(fromVariable("vars.scene")));
        const auto asks = [&](const char* scene) {
            return studio
                .write("upsert_widget", {{"widget", keyRunning({setting("vars.scene", scene)})}}, false)
                .question.has_value();
        };
        QVERIFY(!asks("Live"));
        studio.enter(pin);
        QVERIFY(asks("Break"));
    }

    void aStepThatComesBackToItsSecretAsksWhoeverBringsIt()
    {
        Studio studio;
        const Json key = studio.key(fromVariable("vars.scene"));
        studio.add(key);
        studio.enter(pin);
        studio.agent.write("remove_widget", {{"widgetId", "key"}});
        QCOMPARE(studio.agent.put({automation("a", every(5), {setting("vars.scene", "Break")})}).refusal, "");
        studio.advance(5s);

        const Grant asked =
            studio.write("upsert_widget", {{"widget", key}}, false).question.value().grants[0];
        QCOMPARE(asked.power, Power::Secret);
        QCOMPARE(asked.facts[2].value, "vars.scene = \"Break\"");
        VERIFY_CONTAINS(asked.facts[3].value, "automation \"a\"");
        VERIFY_CONTAINS(studio.agent.write("undo").refusal, "only the user can");

        studio.beginUndo();
        QCOMPARE(std::get<ChangeQuestion>(studio.awaitQuestion().subject).grants[0].power, Power::Secret);
    }

    void aPressRightAfterASecretIsTypedSendsThatOne()
    {
        Studio studio;
        for (const QString& typed : {QString("the first"), QString("its successor")}) {
            // In one turn of the host, so that the disk cannot come between.
            studio.onHost([&](Host& host) {
                const WidgetPtr key = host.editor().deck().findWidget("key")->widget;
                const SecretSlot slot(key->owner(), *key->firstAction(Gesture::ShortPress), "pin");
                host.secrets().set(slot, typed, [](const Result<>&) {});
                host.engine().keys.tap(key, [](const Result<>&) {});
            });
            QList<Json> calls;
            QVERIFY(waitUntil([&] { return !(calls = studio.plugin.socket->drain()).isEmpty(); }));
            COMPARE_JSON(calls[0]["payload"]["arguments"]["parameters"]["pin"], typed);
            studio.plugin.socket->answer(calls[0], Json::object());
        }
    }

    void forgettingWinsOverASetThatIsOnItsWayToDisk()
    {
        Studio studio;
        studio.enter(pin);
        const auto isOver = std::make_shared<std::atomic_bool>();
        studio.onHost([&](Host& host) {
            const SecretSlot slot = host.secrets().filledSlots()[0];
            host.secrets().set(slot, "again", [](const Result<>&) {});
            host.secrets().forget(slot.id, [isOver](const Result<>&) { *isOver = true; });
        });
        QVERIFY(waitUntil([&] { return isOver->load(); }));
        VERIFY_CONTAINS(studio.sentBy("key"), "is not set");
    }

    void aLostKeyIsNotReplacedUntilEverySecretIsForgotten()
    {
        Studio studio;
        studio.enter(pin);
        studio.restart([&] { studio.loseMasterKey(); });
        studio.plugin.connect();
        VERIFY_CONTAINS(studio.sentBy("key"), "the key to your secrets");
        VERIFY_CONTAINS(studio.enter("new").text("error"), "forget every secret");
        QCOMPARE(studio.admin("DELETE", studio.firstPath()).status, 204);
        QCOMPARE(studio.enter("new").status, 204);
        QCOMPARE(studio.sentBy("key"), "new");
    }

    void aSealedSecretOpensOnlyUnderItsKeyInItsSlotAndUnaltered()
    {
        const QByteArray key = newSecret();
        QByteArray sealed = seal(key, pin, "slot").value();
        QCOMPARE(unseal(key, sealed, "slot"), pin);
        QVERIFY(seal(key, pin, "slot") != sealed);
        QVERIFY(!unseal(key, sealed, "other") && !unseal(newSecret(), sealed, "slot") &&
                !unseal(key, sealed.left(5), "slot"));
        sealed[sealed.size() / 2] = static_cast<char>(~sealed[sealed.size() / 2]);
        QVERIFY(!unseal(key, sealed, "slot"));
    }
};

QD_SUITE(SecretsTest);

} // namespace qd::test

#include "SecretsTest.moc"
