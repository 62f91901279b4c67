#pragma once

#include "tests/support/Process.h"

#include <QTemporaryDir>

namespace qd::test {

/// A PulseAudio of the test's own, whose devices play to nowhere. It has the outputs "Desk Speakers" (the
/// default) and "Headset 7.1", and the microphones "Desk Mic" (the default) and "Headset Mic". Their ids are
/// `speakers`, `headset`, `mic` and `headmic`.
class SoundServer {
public:
    SoundServer();

    /// For `PULSE_SERVER`.
    QString address() const { return "unix:" + m_folder.filePath("native"); }
    void start();
    void kill();
    /// Stops it where it is, or lets it go on.
    void freeze(bool isFrozen) const;

    /// What it prints. It must succeed.
    QString pactl(const QStringList& arguments) const;
    void plug(const QString& id, const QString& description);
    void unplug(const QString& id);
    /// Returns once a program of this name plays silence.
    void play(Process& player, const QString& program) const;

private:
    void prepare(Process& process) const;

    QTemporaryDir m_folder;
    Process m_daemon;
    QHash<QString, QString> m_modules;
};

} // namespace qd::test
