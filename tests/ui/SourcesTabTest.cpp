#include "tests/support/WebServer.h"
#include "tests/ui/Editing.h"

namespace qd::test {

class SourcesTabTest : public QObject {
    Q_OBJECT

    static void fill(Editing& person, const QString& field, const QString& text)
    {
        auto& edit = person.find<QLineEdit>(field);
        edit.setFocus();
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

    static void beginSource(Editing& person, const WebServer& server)
    {
        person.click("Connections");
        person.clickTab("Data sources");
        person.click("Add a source");
        fill(person, "Name", "My weather");
        fill(person, "Address", server.address("/now?q={city}&key={key}"));
    }

private slots:
    void aPersonDefinesTestsAndUsesASource()
    {
        WebServer server;
        server.answer = [](const WebServer::Heard& heard) {
            return WebServer::json(
                {{"main", {{"temp", heard.target.contains("Rome") ? 21 : 3.5}, {"humidity", 80}}},
                 {"name", "<b>Oslo</b>"}});
        };
        Editing person;
        beginSource(person, server);
        person.click("Test");
        QVERIFY(person.waitForText("It needs a value for \"city\""));
        fill(person, "city", "Oslo");
        QCOMPARE(person.find<QLineEdit>("key").echoMode(), QLineEdit::Password);
        fill(person, "key", "hunter2");
        QVERIFY(server.heard.isEmpty());
        person.click("Test");
        person.clickRow("Its answer", "/main/temp");
        QCOMPARE(server.heard.last().target, "/now?q=Oslo&key=hunter2");
        QCOMPARE(person.find<QLineEdit>("Name of the field").text(), "temp");
        person.click("Save");
        QVERIFY(person.waitForText("{{src.my_weather.temp}}"));
        QCOMPARE(person.find<QLineEdit>("key").text(), "");
        QVERIFY(!person.host.storedBytes().contains("hunter2"));
        Desktop::screenshot(person.window(), "source");

        const QString id = person.host.add(keyWith({}, "Weather"));
        QVERIFY(person.waitFor([&] { return person.workspace().deck().findWidget(id) != nullptr; }));
        emit person.workspace().revealRequested({Owner::Kind::Widget, id});
        person.clickTab("Look");
        person.choose("Data source", "My weather");
        const auto shows = [&](const char* label) {
            return person.waitFor(
                [&] { return person.workspace().view().keys.last().face.look.label == label; });
        };
        QVERIFY(shows("3.5"));
        person.enter("city", "Rome");
        QVERIFY(shows("21") && person.waitForText("Now: 21"));
        Desktop::screenshot(person.window(), "source-on-key");
        person.choose("Data source", "None");
        QVERIFY(shows("Weather"));
    }

    void aRequestIsTestedWithTheSecretThatWasJustTyped()
    {
        const WebServer server;
        Editing person;
        const QString id = person.host.add(keyWith({}, "Hook"));
        QVERIFY(person.waitFor([&] { return person.workspace().deck().findWidget(id) != nullptr; }));
        person.dragAction("Send a web request", person.workspace().view().keys.last().cells.topLeft());
        person.enter("Address", server.address("/{secret}"));
        for (const QString secret : {"first", "second"}) {
            person.settle();
            fill(person, "Secret", secret);
            person.click("Test");
            QVERIFY(person.waitFor(
                [&] { return !server.heard.isEmpty() && server.heard.last().target == '/' + secret; }));
        }
    }

    void whatIsTypedOutlastsALookAtAnotherAndRemovingAsks()
    {
        WebServer server;
        Editing person;
        person.host.admin("POST", "/api/sources",
                          {{"id", "builds"}, {"name", "Builds"}, {"url", server.address()}});
        beginSource(person, server);
        person.clickRow("Data sources", "Builds");
        QCOMPARE(person.find<QLineEdit>("Name").text(), "Builds");
        person.click("Remove the source");
        const auto count = [&] { return person.host.admin("GET", "/api/sources").json()["sources"].size(); };
        QCOMPARE(count(), 1);
        person.click("Remove it");
        QVERIFY(person.waitFor(
            [&] { return count() == 0 && person.find<QLineEdit>("Name").text() == "My weather"; }));
        fill(person, "Address", "example.org");
        person.click("Save");
        QVERIFY(person.waitForText("An address starts with http"));
    }
};

QD_SUITE(SourcesTabTest);

} // namespace qd::test

#include "SourcesTabTest.moc"
