#include "tests/support/Phone.h"
#include "tests/support/Process.h"
#include "tests/ui/Editing.h"
#include "ui/devices/PairingDialog.h"

namespace qd::test {

class DevicesPageTest : public QObject {
    Q_OBJECT

    static QString linkIn(Desktop& person)
    {
        const auto& link = person.find<QLineEdit>("Link");
        person.waitFor([&] { return !link.text().isEmpty(); });
        return link.text();
    }

    static bool isPairing(Desktop& person) { return person.window().findChild<PairingDialog*>() != nullptr; }

private slots:
    void aPersonPairsNamesAndRevokesAPhone()
    {
        Editing person;
        Phone phone(person.host);
        person.click("Devices");
        person.click("Pair a device");
        const QString link = linkIn(person);
        QWidget& dialog = *person.window().findChild<PairingDialog*>();
        VERIFY_CONTAINS(Desktop::textOf(dialog), "Its browser warns");
        Desktop::screenshot(dialog, "pair-device");
        if (isLinux) {
            QVERIFY(dialog.grab().save(person.host.scratchFile("dialog.png")));
            QCOMPARE(
                runToEnd("zbarimg", {"--raw", "--quiet", "--nodbus", person.host.scratchFile("dialog.png")})
                    .output.trimmed(),
                link);
        }

        phone.code = QUrl(link).fragment();
        QCOMPARE(phone.pair("<b>Pixel</b>").status, 201);
        QVERIFY(phone.connect({800, 600}));
        QVERIFY(person.waitForText("The device \"<b>Pixel</b>\" is paired"));
        QVERIFY(person.waitFor([&] { return !isPairing(person); }));
        person.activate();
        person.awaitFocusOn("Name");
        Editing::type("Kitchen");
        Editing::press("Return");
        person.clickRow("Devices", "Kitchen");
        person.clickRow("Devices", "Connected");
        Desktop::screenshot(person.window(), "devices");

        person.click("Revoke");
        QVERIFY(phone.isHungUp());
        QVERIFY(person.waitForText("Nothing can connect from the network"));
    }

    void aCodeEndsWithItsTimeOrItsDialog()
    {
        Editing person;
        person.click("Devices");
        person.click("Pair a device");
        const QString first = linkIn(person);
        person.host.advance(Admission::invitationLifetime);
        person.click("Make a new code");
        QVERIFY(linkIn(person).startsWith("https://") && linkIn(person) != first);
        person.click("Close");
        QVERIFY(person.waitForText("Nothing can connect from the network"));
    }
};

QD_SUITE(DevicesPageTest);

} // namespace qd::test

#include "DevicesPageTest.moc"
