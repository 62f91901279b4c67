#include "host/builtins/system/SystemControls.h"

#include "host/builtins/system/SoundActions.h"
#include "host/builtins/system/SoundVariables.h"

namespace qd {
namespace {

VariableSpec cpuVariable()
{
    return {"system.cpu.usage", VariableKind::Number, Text::tr("How busy the processor is"), "%"};
}

} // namespace

SystemControls::SystemControls(const QProcessEnvironment& environment, Variables& variables, Keys& keys,
                               Clock& clock)
    : BuiltIn(
          {.id = "system",
           .name = Text::tr("System"),
           .description = Text::tr("Speakers, microphones and the volume of applications. The variables of a "
                                   "missing device or a silent application are unset."),
           .actions = soundActions(),
           .variables = declaredSoundVariables() << cpuVariable()})
    , m_variables(variables)
    , m_keys(keys)
    , m_link(environment, clock, [this] { noteSound(); })
    , m_cpu("system.cpu.", makeCpuMeter, variables, clock)
{
}

void SystemControls::run(ActionCall call, ActionCallback done)
{
    if (call.action == "set_input_muted" && !call.widgetId.isEmpty())
        return setMicrophoneMuted(call, stateless(std::move(done)));
    m_link.adjust(adjustmentFor(call), call.run, stateless(std::move(done)));
}

/// A key that is held to talk also closes the microphone that it opened, if the default has changed since.
void SystemControls::setMicrophoneMuted(const ActionCall& call, Callback<> done)
{
    const Adjustment adjustment = adjustmentFor(call);
    if (adjustment.mutes) {
        if (const QString opened = m_microphonesOpenedByKey.take(call.widgetId); !opened.isEmpty()) {
            Adjustment closing = adjustment;
            closing.target.name = opened;
            m_link.adjust(closing, call.run, [](const Result<>&) {}); // It may have been unplugged.
        }
        return m_link.adjust(adjustment, call.run, std::move(done));
    }
    m_link.adjust(adjustment, call.run,
                  [this, target = adjustment.target, key = call.widgetId,
                   done = std::move(done)](const Result<>& outcome) {
                      if (const auto opened = outcome && m_link.sound()
                                                  ? m_link.sound()->find(target).value_or(Faders())
                                                  : Faders();
                          !opened.isEmpty())
                          m_microphonesOpenedByKey[key] = opened.first().id;
                      done(outcome);
                  });
}

Text SystemControls::obstacle(const ActionSpec& action) const
{
    const Text obstacle = obstacleToAppVolume();
    return !obstacle.isEmpty() && kindAdjustedBy(action.id) == Fader::Kind::App ? obstacle : Text();
}

void SystemControls::choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const
{
    m_link.awaken([this, kind = kindAdjustedBy(query.action), done] {
        const Soundscape* sound = m_link.sound();
        if (!sound)
            return done(fail(Fault::Unavailable, m_link.outage()));
        QList<Choice> choices = unlabelled(sound->spellingsOf(kind));
        for (const Fader& fader : sound->faders()) {
            const qsizetype byId = choices.indexOf(Choice{fader.id, {}});
            if (byId >= 0 && fader.kind == kind && fader.id != fader.name)
                choices[byId].label = QString("%1 (%2)").arg(fader.name, fader.id);
        }
        done(choices);
    });
}

QList<VariableSpec> SystemControls::variables() const
{
    return soundVariablesIn(m_link.sound()) << cpuVariable();
}

MaybeValue SystemControls::read(const QString& name) const
{
    if (m_cpu.covers(name))
        return m_cpu.read(name);
    return m_link.sound() ? readSoundVariable(*m_link.sound(), name).value_or(std::nullopt) : std::nullopt;
}

bool SystemControls::knows(const QString& name) const
{
    return m_cpu.covers(name) ? m_cpu.knows() : m_link.sound() != nullptr;
}

Text SystemControls::doubt(const QString& name) const
{
    if (!name.startsWith(soundPrefix))
        return m_cpu.covers(name) ? m_cpu.doubt() : Text();
    if (!m_link.sound())
        return m_link.outage();
    const Result<MaybeValue> value = readSoundVariable(*m_link.sound(), name);
    return value ? Text() : value.error().message;
}

void SystemControls::fetch(const QStringList& names, const std::function<void()>& ready) const
{
    const bool isOfSound =
        std::ranges::any_of(names, [](const QString& name) { return name.startsWith(soundPrefix); });
    m_cpu.fetch(names, [this, isOfSound, ready] { isOfSound ? m_link.awaken(ready) : ready(); });
}

void SystemControls::noteWatches() const
{
    m_link.setWatched(!m_variables.watchedUnder(soundPrefix).isEmpty());
    m_cpu.noteWatches();
}

void SystemControls::noteSound()
{
    QStringList ids;
    for (const Fader& fader : m_link.sound() ? m_link.sound()->faders() : Faders())
        ids << (fader.isDefault ? fader.id + '*' : fader.id);
    // What a key failed for want of may be back. If it is not, the key's doubt still says so.
    if (std::exchange(m_presentIds, ids) != ids && m_link.sound())
        m_keys.forgetOutageOf(info().id);
    m_variables.refreshAll(soundPrefix);
}

} // namespace qd
