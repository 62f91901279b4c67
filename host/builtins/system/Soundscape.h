#pragma once

#include "host/builtins/system/Mixer.h"

#include <map>
#include <set>

namespace qd {

/// What a key or a variable means: a device or an application by name, or else the default device.
struct SoundTarget {
    Fader::Kind kind = Fader::Kind::Output;
    std::optional<QString> name;
};

/// The latest reading of the mixer, and what earlier ones tell of who is who.
class Soundscape {
public:
    void update(Faders faders);
    const Faders& faders() const { return m_faders; }

    /// One device, or all of an application's streams. It fails rather than guess.
    Result<Faders> find(const SoundTarget& target) const;
    /// How a key best names it: readably, unless that would be ambiguous.
    QString spellingOf(const Fader& fader) const;
    QStringList spellingsOf(Fader::Kind kind) const;

private:
    using Key = std::pair<Fader::Kind, QString>;

    Faders where(Fader::Kind kind, const std::function<bool(const Fader&)>& holds) const;
    Faders devicesCalled(Fader::Kind kind, const QString& name) const;
    Faders devicesMatching(Fader::Kind kind, const QString& spelling) const;
    Text whyMissing(const SoundTarget& target) const;

    Faders m_faders;
    std::map<Key, QString> m_modelsById; ///< Of every device seen.
    /// Models of which two were present at once, so that one must never stand in for the other.
    std::set<Key> m_twinModels;
};

// Of what `find` gives. Nothing if there is no such control.
/// The loudest.
std::optional<double> volumeOf(const Faders& faders);
/// Whether all are.
std::optional<bool> areMuted(const Faders& faders);

} // namespace qd
