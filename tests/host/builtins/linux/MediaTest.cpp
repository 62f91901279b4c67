#include "tests/runner/Suite.h"
#include "tests/support/linux/PrivateBus.h"

#include <QtEndian>

namespace qd::test {

class MediaTest : public QObject {
    Q_OBJECT

    static HostOptions on(const PrivateBus& bus)
    {
        HostOptions options = TestHost::withWindow();
        options.userEnvironment.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        return options;
    }

    /// The real mpv, paused, with two silent tracks of ten minutes.
    static void startMpv(Process& mpv, const PrivateBus& bus, const Rig& rig)
    {
        QStringList arguments{"--no-config", "--load-scripts=no", "--script=/usr/lib/mpv-mpris/mpris.so",
                              "--ao=null",   "--vo=null",         "--no-terminal",
                              "--pause"};
        for (const char* name : {"Første.au", "Second.au"}) {
            constexpr quint32 rate = 8000;
            const std::array<quint32_be, 6> header{quint32_be(0x2e736e64), quint32_be(24),
                                                   quint32_be(rate * 600), quint32_be(2),
                                                   quint32_be(rate),       quint32_be(1)};
            QFile track(rig.scratchFile(name));
            require(track.open(QIODevice::WriteOnly), "write a track");
            track.write(QByteArray(reinterpret_cast<const char*>(header.data()), sizeof header) +
                        QByteArray(rate * 600, 0));
            arguments << track.fileName();
        }
        bus.start(mpv, "mpv", arguments, "org.mpris.MediaPlayer2.mpv");
    }

    static bool becomes(const Rig& rig, const char* name, const Json& value)
    {
        return waitUntil([&] { return rig.variable(name) == value; });
    }

private slots:
    /// Spotify itself cannot be had here, so mpv plays under Spotify's name on the bus, through a relay.
    void aSpotifyKeyPlaysPausesShowsItsTrackAndLights()
    {
        PrivateBus bus;
        Rig rig(on(bus));
        rig.show();
        const Json light{{"looks", Json::array({{{"id", "off"}}, {{"id", "on"}}})},
                         {"variable",
                          {{"variable", "media.spotify.playing"},
                           {"cases", Json::array({{{"value", "true"}, {"state", "on"}}})},
                           {"otherwise", "off"}}}};
        const QString id =
            rig.add(merged(keyRunning({doing("media.session_play_pause", {{"app", "spotify"}})}, "Spotify"),
                           {{"props", {{"labelTemplate", "{{media.spotify.title}}"}}}, {"states", light}}));
        const auto shows = [&](const char* label, bool isLit) {
            return waitUntil(
                [&] { return rig.shown(id).face.look.label == label && rig.shown(id).face.isLit == isLit; });
        };
        QVERIFY(shows("–", false));
        VERIFY_CONTAINS(rig.press(id).text("error"), "No media player is running");

        Process mpv;
        startMpv(mpv, bus, rig);
        QVERIFY(becomes(rig, "media.mpv.duration", 600));
        const QDBusConnection toMpv = bus.connect();
        const auto startSpotify = [&] {
            return std::make_unique<StandIn>(
                bus, "org.mpris.MediaPlayer2.spotify", [&](const QDBusMessage& call) {
                    QDBusMessage relayed = QDBusMessage::createMethodCall(
                        "org.mpris.MediaPlayer2.mpv", call.path(), call.interface(), call.member());
                    relayed.setArguments(call.arguments());
                    return toMpv.call(relayed).arguments();
                });
        };
        auto spotify = startSpotify();
        QVERIFY(shows("Første.au", false));
        for (const bool isPlaying : {true, false}) {
            QCOMPARE(rig.press(id).status, 200);
            COMPARE_JSON(rig.runs()[0]["trace"][0]["state"], isPlaying ? "playing" : "paused");
            QVERIFY(becomes(rig, "media.mpv.playing", isPlaying));
            spotify->connection.send(QDBusMessage::createSignal(
                "/org/mpris/MediaPlayer2", "org.freedesktop.DBus.Properties", "PropertiesChanged"));
            QVERIFY(shows("Første.au", isPlaying));
        }
        spotify.reset();
        QVERIFY(shows("–", false));
        VERIFY_CONTAINS(rig.press(id).text("error"), "\"spotify\" is not running. Running now: mpv.");

        const QString other = rig.add(keyRunning({counting("n")}));
        QVERIFY(!rig.shown(other).face.isUnavailable);
        QCOMPARE(rig.press(other).status, 200);
        spotify = startSpotify();
        QVERIFY(shows("Første.au", false));
    }

    void everyControlReachesARealPlayer()
    {
        PrivateBus bus;
        Rig rig(on(bus));
        Process mpv;
        startMpv(mpv, bus, rig);
        QVERIFY(becomes(rig, "media.mpv.duration", 600));
        const auto gives = [&](const Json& step, const char* name, const Json& value) {
            return rig.run({step}).isEmpty() && becomes(rig, name, value);
        };
        QVERIFY(gives(doing("media.seek", {{"app", "MPV"}, {"seconds", 100.5}}), "media.mpv.position", 100));
        QVERIFY(gives(doing("media.seek_by", {{"seconds", -40}}), "media.current.position", 60));
        QVERIFY(gives(doing("media.seek_percent", {{"percent", 50.1}}), "media.mpv.progress", 50));
        for (const char* mode : {"list", "track", "none"})
            QVERIFY2(gives(doing("media.cycle_repeat"), "media.mpv.repeat", mode), mode);
        QVERIFY(gives(doing("media.next"), "media.current.title", "Second.au"));
        QVERIFY(gives(doing("media.session_previous", {{"app", "mpv"}}), "media.mpv.title", "Første.au"));
        QVERIFY(gives(doing("media.toggle_shuffle"), "media.mpv.shuffle", true));
        QVERIFY(gives(doing("media.play_pause"), "media.mpv.playing", true));
        rig.run({doing("media.stop")});
        QVERIFY(becomes(rig, "media.current.title", nullptr));
    }

    void aFlowsFirstReadOfAPlayerIsAlreadyTrueAndItsPositionTicks()
    {
        PrivateBus bus;
        Rig rig(on(bus));
        Process mpv;
        startMpv(mpv, bus, rig);
        QVERIFY(becomes(rig, "media.mpv.duration", 600));
        rig.restart();
        QCOMPARE(
            rig.run({setting("vars.title", fromVariable("media.current.title")), doing("media.play_pause")}),
            "");
        COMPARE_JSON(rig.variable("title"), "Første.au");

        QVERIFY(becomes(rig, "media.mpv.playing", true));
        rig.show();
        const QString id = rig.add({{"props", {{"labelTemplate", "{{media.mpv.position >= 90}}"}}}});
        QVERIFY(waitUntil([&] {
            rig.advance(90s);
            return rig.shown(id).face.look.label == "on";
        }));
    }

    void aPausedPlayerStaysTheCurrentOne()
    {
        PrivateBus bus;
        Rig rig(on(bus));
        Process mpv;
        startMpv(mpv, bus, rig);
        const StandIn idle(bus, "org.mpris.MediaPlayer2.vlc", [](const QDBusMessage&) {
            return QVariantList{QVariantMap{{"PlaybackStatus", "Paused"},
                                            {"Metadata", QVariantMap{{"xesam:title", "Idle"}}}}};
        });
        QVERIFY(becomes(rig, "media.vlc.title", "Idle") && becomes(rig, "media.mpv.duration", 600));
        for (const bool isPlaying : {true, false}) {
            rig.run({doing("media.session_play_pause", {{"app", "mpv"}})});
            QVERIFY(becomes(rig, "media.mpv.playing", isPlaying));
        }
        COMPARE_JSON(rig.variable("media.current.title"), "Første.au");
        COMPARE_JSON(rig.agent.call("list_choices", {{"plugin", "media"}, {"action", "seek"}})
                         .value["arguments"]["app"],
                     Json::array({{{"value", "current"}}, {{"value", "mpv"}}, {{"value", "vlc"}}}));
    }

    void aPlayerThatSaysItCannotIsNotTakenToHaveDoneIt()
    {
        PrivateBus bus;
        Rig rig(on(bus));
        const StandIn browser(bus, "org.mpris.MediaPlayer2.firefox.instance_1_42", [](const QDBusMessage&) {
            return QVariantList{
                QVariantMap{{"PlaybackStatus", "Paused"}, {"CanGoNext", false}, {"Metadata", 7}}};
        });
        for (const char* action : {"media.session_next", "media.toggle_shuffle"}) {
            QCOMPARE(rig.run({doing(action, {{"app", "firefox"}})}),
                     "The player \"firefox\" cannot do that now.");
        }
    }
};

QD_SUITE(MediaTest);

} // namespace qd::test

#include "MediaTest.moc"
