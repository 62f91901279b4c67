#pragma once

#include "host/builtins/system/Soundscape.h"

namespace qd {

/// What one step asks of the mixer.
struct Adjustment {
    enum class Verb { SetVolume, Raise, Lower, SetMuted, ToggleMute, MakeDefault };

    SoundTarget target;
    Verb verb = Verb::SetVolume;
    double percent = 0;
    bool mutes = false;

    /// Says whether a later reading shows the change.
    using Check = std::function<bool(const Soundscape&)>;
    /// `present` must have just been read from this mixer.
    Result<Check> applyTo(Mixer& mixer, const Soundscape& present) const;
};

Text lacksVolume(const Fader& fader);
Text lacksMute(const Fader& fader);

} // namespace qd
