#include "tests/support/ScriptedObs.h"
#include "tests/ui/Desktop.h"

#include <QLineEdit>

namespace qd::test {

class ObsTabTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { theme::apply(); }

    void aPersonConnectsSeesWhyNotAndForgets()
    {
        ScriptedObs obs;
        obs.password = "right";
        obs.stop();
        Desktop person;
        person.click("Connections");
        QVERIFY(person.waitForText("nothing is contacted"));
        auto& host = person.find<QLineEdit>("Host");
        auto& port = person.find<QLineEdit>("Port");
        auto& password = person.find<QLineEdit>("Password");
        QCOMPARE(host.text() + ':' + port.text(), "localhost:4455");
        port.setText("70000");
        person.click("Connect");
        QVERIFY(person.waitForText("from 1 to 65535"));

        host.setText("127.0.0.1");
        port.setText(obs.address().section(':', 1));
        password.setText("wrong");
        person.click("Connect");
        QVERIFY(person.waitForText("the connection was refused"));
        obs.start();
        QVERIFY(person.waitForText("refused the password"));
        theme::apply(theme::Scheme::Light);
        Desktop::screenshot(person.window(), "obs-light");

        QTest::keyClicks(&password, "right");
        QTest::keyClick(&password, Qt::Key_Return);
        QVERIFY(person.waitForText("Connected to OBS at " + obs.address()));
        QVERIFY(person.waitFor(
            [&] { return password.text().isEmpty() && password.placeholderText().startsWith("Set"); }));
        theme::apply(theme::Scheme::Dark);
        Desktop::screenshot(person.window(), "obs-dark");

        person.click("Disconnect and forget");
        QVERIFY(person.waitFor([&] { return !obs.isConnected() && port.text() == "4455"; }));
    }

    void aChangeFromOutsideIsAnnouncedAndTakesNoTypedPasswordWithIt()
    {
        ScriptedObs obs;
        Desktop person;
        person.click("Connections");
        auto& password = person.find<QLineEdit>("Password");
        password.setText("half typed");
        person.host.admin("PUT", "/api/obs", {{"address", obs.address()}});
        QVERIFY(person.waitForText("the address of OBS was set to"));
        QVERIFY(person.waitForText("Connected to OBS"));
        QCOMPARE(person.find<QLineEdit>("Host").text(), "127.0.0.1");
        QCOMPARE(password.text(), "");
    }
};

QD_SUITE(ObsTabTest);

} // namespace qd::test

#include "ObsTabTest.moc"
