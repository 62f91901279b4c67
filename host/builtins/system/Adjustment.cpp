#include "host/builtins/system/Adjustment.h"

namespace qd {
namespace {

using Shown = std::function<bool(const Faders&)>;

Result<> forEachFader(const Faders& faders, const std::function<Result<>(const Fader&)>& change)
{
    // Streams come and go by the second, so one that has just ended must not fail the step.
    Result<> outcome = change(faders.first());
    for (const Fader& fader : faders.sliced(1)) {
        if (change(fader))
            outcome = {};
    }
    return outcome;
}

Result<Shown> changeVolume(Mixer& mixer, Faders faders, const Adjustment& adjustment)
{
    const std::optional<double> before = volumeOf(faders);
    if (!before)
        return fail(Fault::Failed, lacksVolume(faders.first()));
    double wanted = adjustment.percent;
    // What was turned up past 100% elsewhere gets no louder, and comes down step by step.
    if (adjustment.verb == Adjustment::Verb::Raise)
        wanted = std::max(*before, std::min(*before + adjustment.percent, 100.0));
    if (adjustment.verb == Adjustment::Verb::Lower)
        wanted = std::max(*before - adjustment.percent, 0.0);
    faders.removeIf([](const Fader& fader) { return !fader.volume; });
    // Hardware with coarse steps lands only near what was asked for.
    const Shown isShown = [before, isSlight = std::abs(wanted - *before) < 0.5](const Faders& after) {
        return isSlight || volumeOf(after) != before;
    };
    return forEachFader(faders, [&](const Fader& fader) { return mixer.setVolume(fader, wanted); }).map([&] {
        return Shown(isShown);
    });
}

Result<Shown> changeMute(Mixer& mixer, const Faders& faders, const Adjustment& adjustment)
{
    const std::optional<bool> before = areMuted(faders);
    if (!before)
        return fail(Fault::Failed, lacksMute(faders.first()));
    const bool wanted = adjustment.verb == Adjustment::Verb::ToggleMute ? !*before : adjustment.mutes;
    return forEachFader(faders, [&](const Fader& fader) { return mixer.setMuted(fader, wanted); }).map([&] {
        return Shown([wanted](const Faders& after) { return areMuted(after) == wanted; });
    });
}

Result<Shown> changeDefault(Mixer& mixer, const Fader& device)
{
    return mixer.makeDefault(device).map(
        [] { return Shown([](const Faders& after) { return after.first().isDefault; }); });
}

} // namespace

Result<Adjustment::Check> Adjustment::applyTo(Mixer& mixer, const Soundscape& present) const
{
    const auto change = [&](const Faders& faders) {
        if (verb == Verb::MakeDefault)
            return changeDefault(mixer, faders.first());
        const bool isOfMute = verb == Verb::SetMuted || verb == Verb::ToggleMute;
        return isOfMute ? changeMute(mixer, faders, *this) : changeVolume(mixer, faders, *this);
    };
    return present.find(target).and_then(change).map([this](const Shown& isShown) {
        return Check([isShown, changed = target](const Soundscape& later) {
            return later.find(changed).map(isShown).value_or(true);
        });
    });
}

Text lacksVolume(const Fader& fader)
{
    return Text::tr("%1 has no volume control.").arg(inQuotes(fader.name));
}

Text lacksMute(const Fader& fader)
{
    return Text::tr("%1 cannot be muted.").arg(inQuotes(fader.name));
}

} // namespace qd
