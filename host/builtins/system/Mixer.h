#pragma once

#include "host/base/Result.h"

#include <QProcessEnvironment>

#include <memory>
#include <optional>

namespace qd {

/// A device, or one stream of an application.
struct Fader {
    enum class Kind { Output, Input, App };

    Kind kind = Kind::Output;
    QString id;   ///< The system's own.
    QString name; ///< A device's description, or the file name of a stream's program.
    /// In percent, of its loudest channel. Nothing, here and below, if it has no such control.
    std::optional<double> volume;
    std::optional<bool> isMuted;
    bool isDefault = false;

    bool operator==(const Fader&) const = default;
};

using Faders = QList<Fader>;

/// The system's sound controls. Every call may block, so it is made, used and destroyed on a thread apart.
class Mixer {
public:
    virtual ~Mixer() = default;

    /// Asks the system afresh. After a failure the mixer is of no more use.
    virtual Result<Faders> read() = 0;

    // Each of these is given a fader from the latest reading.
    /// Keeps the balance of the channels.
    virtual Result<> setVolume(const Fader& fader, double percent) = 0;
    virtual Result<> setMuted(const Fader& fader, bool isMuted) = 0;
    virtual Result<> makeDefault(const Fader& device) = 0;
};

/// `changed` is called, on any thread, whenever a reading might now differ or fail.
Result<std::unique_ptr<Mixer>> openMixer(const QProcessEnvironment& environment,
                                         std::function<void()> changed);

/// Why this system's mixer has no applications; empty if it has.
Text obstacleToAppVolume();

inline tl::unexpected<Error> mixerIsUnreachable(const QString& cause)
{
    return fail(Fault::Unavailable, Text::tr("The system's sound service cannot be reached: %1.").arg(cause));
}

inline tl::unexpected<Error> mixerRefuses(const Fader& fader, const QString& cause)
{
    return fail(
        Fault::Failed,
        Text::tr("The system's sound service did not change %1: %2.").arg(inQuotes(fader.name), cause));
}

} // namespace qd
