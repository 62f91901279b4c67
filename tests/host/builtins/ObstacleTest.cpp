#include "tests/runner/Suite.h"

namespace qd::test {

/// What this system cannot do is said before anybody tries it.
class ObstacleTest : public QObject {
    Q_OBJECT

    /// By action, as `list_actions` gives them.
    static QMap<QString, QString> obstaclesOf(const Rig& rig, const char* plugin)
    {
        QMap<QString, QString> obstacles;
        const Json listed = rig.agent.call("list_actions", {{"plugin", plugin}}).value;
        for (const Json& action : listed["plugins"][0]["actions"])
            obstacles[action["action"].get<QString>()] = action.value("unavailable", QString());
        return obstacles;
    }

private slots:
    void onlyLinuxSteersPlayersAndTheOthersSaySo()
    {
        Rig rig;
        const QMap<QString, QString> obstacles = obstaclesOf(rig, "media");
        for (const char* action : {"toggle_shuffle", "seek_percent", "session_play_pause"}) {
            QVERIFY2(obstacles.contains(action), action);
            QCOMPARE(obstacles[action].contains("cannot see players"), !isLinux);
        }
        QVERIFY(obstacles.contains("next"));
        if (thisSystem != System::MacOs) // There it takes the user's permission.
            QCOMPARE(obstacles["next"], "");
        VERIFY_CONTAINS(rig.run({doing("media.toggle_shuffle")}),
                        isLinux ? "No media player is running" : "cannot see players");
    }

    void onlyMacOsLacksAVolumeForEachApplication()
    {
        const Rig rig;
        const QMap<QString, QString> obstacles = obstaclesOf(rig, "system");
        QCOMPARE(obstacles.value("set_volume", "unlisted"), "");
        QCOMPARE(obstacles.value("set_app_volume", "unlisted").isEmpty(), thisSystem != System::MacOs);
    }

    void onlyLinuxNotifiesWithoutAWindowAndTheOthersSaySo()
    {
        Rig rig(TestHost::headless());
        const QString obstacle = isLinux ? "" : "On this system, notifications need Quarterdeck's window.";
        QCOMPARE(obstaclesOf(rig, "notifications"), (QMap<QString, QString>{{"notify", obstacle}}));
        VERIFY_CONTAINS(rig.run({doing("notifications.notify", {{"title", "Tea"}})}),
                        isLinux ? "needs a notification service" : obstacle);
    }
};

QD_SUITE(ObstacleTest);

} // namespace qd::test

#include "ObstacleTest.moc"
