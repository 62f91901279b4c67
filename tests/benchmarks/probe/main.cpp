// The parts of the benchmarks that Node is too slow or too far away for. run.mjs calls it.
//
//   seed FOLDER KEYS [SEED]               store a deck
//   echo                                  serve a bare echo
//   round-trip PORT                       time that echo
//   press PORT ADMIN KEYS (SESSION TOKEN)..., ping PORT (SESSION TOKEN)...,
//   flood PORT VALUES SESSION TOKEN       see Plugins.h
//   outside-mute|volume-drag [FOLDER]     see Sound.h
//   phone-press|phone-variable DEVICE-PORT PORT ADMIN TOKEN...   see Phones.h
//   tools PORT TOKEN FILE, commit FOLDER  see Tools.h
//   picture|updates|keystroke FOLDER      see Window.h
//   obs-change|obs-drag FOLDER            see Obs.h

#include "tests/benchmarks/probe/Obs.h"
#include "tests/benchmarks/probe/Phones.h"
#include "tests/benchmarks/probe/Plugins.h"
#include "tests/benchmarks/probe/Seed.h"
#include "tests/benchmarks/probe/Sound.h"
#include "tests/benchmarks/probe/Timing.h"
#include "tests/benchmarks/probe/Tools.h"
#include "tests/benchmarks/probe/Window.h"
#include "tests/benchmarks/probe/Wire.h"

#include <QApplication>

namespace qd::test {
namespace {

void timeRoundTrip(int port)
{
    Wire wire = Wire::connectTo(port);
    const QByteArray message(200, 'x');
    report([&](int) {
        return nanosecondsFor([&] {
            wire.write(message);
            wire.read(message.size());
        });
    });
}

} // namespace
} // namespace qd::test

int main(int argc, char** argv)
{
    using namespace qd::test;
    qputenv("QT_NO_THREADED_GLIB", "1"); // As the program does.
    const QApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString job = words.value(1);
    const int port = words.value(2).toInt();
    if (job == "seed") {
        seedDeck(words[2], words[3].toInt(), words.value(4).toUInt());
    } else if (job == "echo") {
        Wire::serveEcho();
    } else if (job == "round-trip") {
        timeRoundTrip(port);
    } else if (job == "press") {
        timePress(port, words[3], words[4].toInt(), words.sliced(5));
    } else if (job == "flood") {
        flood(port, words.sliced(4), words[3].toInt());
    } else if (job == "ping") {
        timePing(port, words.sliced(3));
    } else if (job == "outside-mute") {
        timeOutsideMute(words.value(2));
    } else if (job == "volume-drag") {
        timeVolumeDrag(words.value(2));
    } else if (job == "phone-press" || job == "phone-variable") {
        timeRedraw(job == "phone-press", port, words[3].toInt(), words[4], words.sliced(5));
    } else if (job == "tools") {
        timeToolCalls(port, words[3], words[4]);
    } else if (job == "commit") {
        timeBareCommit(words[2]);
    } else if (job == "picture") {
        timePicture(words[2]);
    } else if (job == "obs-change") {
        timeObsChange(words[2]);
    } else if (job == "obs-drag") {
        timeObsDrag(words[2]);
    } else if (job == "page-turn") {
        timePageTurn(words[2]);
    } else if (job == "agents-edit") {
        timeAgentsEdit(words[2]);
    } else if (job == "selection") {
        timeSelection(words[2]);
    } else if (job == "updates") {
        countUpdates(words[2]);
    } else if (job == "keystroke") {
        timeKeystroke(words[2]);
    } else {
        return 2;
    }
    return 0;
}
