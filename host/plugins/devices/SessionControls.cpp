#include "host/plugins/devices/SessionControls.h"

#include "host/devices/DeviceHost.h"

namespace qd {
namespace {

Json acceptedInteraction(bool isUnsupported = false)
{
    return {{"accepted", true}, {"unsupported", isUnsupported}};
}

/// What a press and its release have in common.
QString controlOf(const Interaction& interaction)
{
    return (interaction.isOfDial ? "dial " : "key ") + (interaction.widgetId.isEmpty()
                                                            ? '#' + QString::number(interaction.controlIndex)
                                                            : interaction.widgetId);
}

/// The smallest whole number of the slider's steps that is at least this share of its range.
double strideOf(const Slider& range, double share)
{
    const double stride = (range.max - range.min) * share;
    constexpr double roundingError = 1e-9;
    return range.step > 0 ? std::max(std::ceil(stride / range.step - roundingError), 1.0) * range.step
                          : stride;
}

} // namespace

Interaction readInteraction(const Field& arguments)
{
    using enum Interaction::Kind;
    static const QHash<QString, Interaction::Kind> kinds{
        {"Press", Press},         {"Release", Release},    {"ShortPress", ShortPress},
        {"LongPress", LongPress}, {"EncoderPress", Press}, {"EncoderRelease", Release},
        {"EncoderTurn", Turn},    {"Analog", Level}};
    const QString name = arguments["kind"].text();
    const Interaction::Kind kind = kinds.value(name, Unsupported);
    const Field index = arguments["controlIndex"];
    return {kind,
            name.startsWith("Encoder") || kind == Level,
            arguments["widgetId"].textOr(),
            index ? index.smallInteger() : -1,
            kind == Turn || kind == Level ? arguments["value"].number() : 0,
            arguments["surfaceRevision"] ? arguments["surfaceRevision"].smallInteger() : 0};
}

Json refusedInteraction(const char* reasonCode)
{
    return {{"accepted", false}, {"unsupported", false}, {"reasonCode", reasonCode}};
}

SessionControls::SessionControls(const PluginServices& services, Surface& surface, SessionFeed& feed)
    : m_services(services)
    , m_lock(services.devices.lock())
    , m_surface(surface)
    , m_feed(feed)
{
    connect(&m_lock, &LockWatch::changed, this, [this] {
        if (!m_lock.barsPresses())
            return;
        m_held.clear();
        m_surface.releaseAll();
    });
}

void SessionControls::take(const Interaction& interaction, const Callback<Json>& done)
{
    m_lock.whenKnown([self = QPointer(this), interaction, done] {
        done(self ? self->perform(interaction) : refusedInteraction("DEVICE_SESSION_NOT_FOUND"));
    });
}

Json SessionControls::perform(const Interaction& interaction)
{
    using enum Interaction::Kind;
    if (interaction.kind == Unsupported)
        return acceptedInteraction(true);
    // Quarterdeck is quitting, and has let go of every key.
    if (!m_services.devices.devices().find(m_surface.id())->isOnline)
        return refusedInteraction("DEVICE_SESSION_NOT_FOUND");
    if (m_lock.barsPresses())
        return refusedInteraction("HOST_LOCKED");
    const QString control = controlOf(interaction);
    const Instant now = m_services.clock.now();
    if (interaction.kind == Release) {
        for (const QString& released : controlsReleasedBy(interaction)) {
            m_released.insert(control, now);
            m_surface.up(m_held.take(released).widgetId);
        }
        return acceptedInteraction();
    }
    m_released.removeIf([&](const auto& released) { return now - released.value() > echo; });
    const bool isWhole = interaction.kind == ShortPress || interaction.kind == LongPress;
    if ((m_held.contains(control) && (isWhole || interaction.kind == Press)) ||
        (isWhole && m_released.remove(control)))
        return acceptedInteraction();

    const std::optional<Aim> aim = aimOf(interaction);
    if (!aim)
        return refusedInteraction("DEVICE_WIDGET_NOT_ON_SURFACE");
    const KeyView& key = aim->key;
    if (interaction.kind == Turn || interaction.kind == Level) {
        if (!key.face.slider)
            return acceptedInteraction(true);
        constexpr double sharePerDetent = 0.02;
        const Slider& range = key.face.slider->range;
        move(key, interaction.kind == Turn
                      ? valueOf(key) + interaction.value * strideOf(range, sharePerDetent)
                      : range.min + interaction.value * (range.max - range.min));
    } else if (const bool isOwn = pressOwn(*aim, interaction.isOfDial); !isWhole) {
        m_held.insert(control, {interaction, isOwn ? QString() : key.id});
        watchLock();
        if (!isOwn)
            m_surface.down(key.id);
    } else if (!isOwn) {
        pressWhole(key.id, interaction.kind == LongPress);
    }
    return acceptedInteraction();
}

std::optional<SessionControls::Aim> SessionControls::aimOf(const Interaction& interaction) const
{
    const Screenful shown = m_feed.screenful();
    if (!interaction.widgetId.isEmpty()) {
        for (const Target& target : m_feed.targetsIn(shown)) {
            if (target.id == interaction.widgetId)
                return Aim{*target.key, target.nudge};
        }
        return std::nullopt;
    }
    // A number means a key that the device shows, and must not run what has taken its place.
    if (!m_feed.deviceHasKeysOf(shown, interaction.surfaceRevision))
        return std::nullopt;
    QList<KeyView> keys = interaction.isOfDial ? inReadingOrder(m_surface.view().keys) : shown.keys;
    keys.removeIf([&](const KeyView& key) { return interaction.isOfDial && !key.face.slider; });
    if (interaction.controlIndex < 0 || interaction.controlIndex >= keys.size())
        return std::nullopt;
    return Aim{keys[interaction.controlIndex]};
}

bool SessionControls::pressOwn(const Aim& aim, bool isOfDial)
{
    const KeyView& key = aim.key;
    if (key.id == Screenful::moreId) {
        m_feed.showMore();
        return true;
    }
    if (!key.face.slider || isOfDial || (key.takesPresses && aim.nudge == 0))
        return false;
    constexpr double sharePerPress = 0.1;
    const Slider& range = key.face.slider->range;
    const double value = valueOf(key);
    const bool wraps = aim.nudge == 0 && range.settle(value) >= range.settle(range.max);
    move(key, wraps ? range.min : value + (aim.nudge < 0 ? -1 : 1) * strideOf(range, sharePerPress));
    return true;
}

void SessionControls::pressWhole(const QString& widgetId, bool isLong)
{
    // The device has done the waiting. Where a key has no long press, a long one is a press like any other.
    const QList<WidgetPtr>& widgets = m_surface.page().widgets;
    const auto found = std::ranges::find(widgets, widgetId, &Widget::id);
    if (isLong && found != widgets.end() && !(*found)->isHeld() && (*found)->flowFor(Gesture::LongPress))
        return m_services.engine.keys.perform(WidgetPtr(*found), Gesture::LongPress, {}, m_surface.id());
    m_surface.down(widgetId);
    m_surface.up(widgetId);
}

/// If the page has turned under the finger, a device may name the key that is there now, or none.
QStringList SessionControls::controlsReleasedBy(const Interaction& release) const
{
    if (const QString control = controlOf(release); m_held.contains(control))
        return {control};
    QStringList gone;
    for (const auto& [control, held] : m_held.asKeyValueRange()) {
        if (held.press.isOfDial != release.isOfDial)
            continue;
        if (held.press.controlIndex >= 0 && release.controlIndex >= 0) {
            if (held.press.controlIndex == release.controlIndex)
                return {control};
        } else if (!held.press.widgetId.isEmpty() && !aimOf(held.press)) {
            gone << control;
        }
    }
    return gone;
}

double SessionControls::valueOf(const KeyView& slider) const
{
    const auto moved = m_moved.find(slider.id);
    return moved != m_moved.end() && m_services.clock.now() - moved->at <= turnMemory
               ? moved->value
               : slider.face.slider->value.value_or(slider.face.slider->range.min);
}

void SessionControls::move(const KeyView& slider, double value)
{
    const Slider& range = slider.face.slider->range;
    // Unrounded, so that parts of a detent add up.
    value = std::clamp(value, range.min, range.max);
    m_moved.insert(slider.id, {value, m_services.clock.now()});
    m_surface.slide(slider.id, range.roundToGrain(value));
}

/// A device says nothing while a key is held, and the desktop does not say when it locks.
void SessionControls::watchLock()
{
    if (m_held.isEmpty() || m_lockCheck.isPending())
        return;
    m_lockCheck = m_services.clock.after(LockWatch::answerLifetime / 2, [this] {
        m_lock.keepCurrent();
        watchLock();
    });
}

} // namespace qd
