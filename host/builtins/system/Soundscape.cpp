#include "host/builtins/system/Soundscape.h"

#include <QRegularExpression>

namespace qd {
namespace {

/// What stays of a device's name when it is replugged. On another port, Windows turns "Speakers (USB Audio)"
/// into "Speakers (2- USB Audio)".
QString modelIn(QString deviceName)
{
    static const QRegularExpression portNumber(R"((?<=\()\d+- )");
    return deviceName.remove(portNumber).simplified().toCaseFolded();
}

QString appIn(const QString& programName)
{
    const QString app = programName.toLower();
    return app.endsWith(".exe") ? app.chopped(4) : app;
}

} // namespace

void Soundscape::update(Faders faders)
{
    m_faders = std::move(faders);
    std::set<Key> models;
    for (const Fader& fader : std::as_const(m_faders)) {
        if (fader.kind == Fader::Kind::App)
            continue;
        const QString model = modelIn(fader.name);
        m_modelsById[{fader.kind, fader.id}] = model;
        if (!models.emplace(fader.kind, model).second)
            m_twinModels.emplace(fader.kind, model);
    }
}

Faders Soundscape::where(Fader::Kind kind, const std::function<bool(const Fader&)>& holds) const
{
    Faders found;
    std::ranges::copy_if(m_faders, std::back_inserter(found),
                         [&](const Fader& fader) { return fader.kind == kind && holds(fader); });
    return found;
}

Faders Soundscape::devicesCalled(Fader::Kind kind, const QString& name) const
{
    return where(kind,
                 [&](const Fader& device) { return device.name.compare(name, Qt::CaseInsensitive) == 0; });
}

Faders Soundscape::devicesMatching(Fader::Kind kind, const QString& spelling) const
{
    if (Faders found = where(kind, [&](const Fader& device) { return device.id == spelling; });
        !found.isEmpty())
        return found;
    if (Faders found = devicesCalled(kind, spelling); !found.isEmpty())
        return found;
    const auto seen = m_modelsById.find({kind, spelling});
    const QString model = seen == m_modelsById.end() ? modelIn(spelling) : seen->second;
    if (m_twinModels.contains({kind, model}))
        return {};
    return where(kind, [&](const Fader& device) { return modelIn(device.name) == model; });
}

Result<Faders> Soundscape::find(const SoundTarget& target) const
{
    Faders found;
    if (!target.name) {
        found = where(target.kind, &Fader::isDefault);
    } else if (target.kind == Fader::Kind::App) {
        found = where(target.kind,
                      [&](const Fader& stream) { return appIn(stream.name) == appIn(*target.name); });
    } else {
        found = devicesMatching(target.kind, *target.name);
    }
    if (found.isEmpty())
        return fail(Fault::Unavailable, whyMissing(target));
    if (found.size() == 1 || target.kind == Fader::Kind::App)
        return found;
    QStringList ids;
    for (const Fader& device : std::as_const(found))
        ids << revealHidden(device.id);
    return fail(Fault::Unavailable, Text::tr("Several devices are called %1. Choose one by its id: %2.")
                                        .arg(inQuotes(found.first().name), ids.join(", ")));
}

Text Soundscape::whyMissing(const SoundTarget& target) const
{
    const bool isOutput = target.kind == Fader::Kind::Output;
    if (!target.name) {
        return isOutput ? Text::tr("There is no default output device.")
                        : Text::tr("There is no default microphone.");
    }
    const Text problem = target.kind == Fader::Kind::App
                             ? Text::tr("The application %1 is not playing sound.")
                         : isOutput ? Text::tr("The output device %1 is missing.")
                                    : Text::tr("The microphone %1 is missing.");
    return withNearest(problem.arg(inQuotes(*target.name)), *target.name, spellingsOf(target.kind));
}

QString Soundscape::spellingOf(const Fader& fader) const
{
    if (fader.kind == Fader::Kind::App)
        return appIn(fader.name);
    return !fader.name.isEmpty() && devicesMatching(fader.kind, fader.name) == Faders{fader} ? fader.name
                                                                                             : fader.id;
}

QStringList Soundscape::spellingsOf(Fader::Kind kind) const
{
    QStringList spellings;
    for (const Fader& fader : m_faders) {
        if (fader.kind == kind)
            spellings << spellingOf(fader);
    }
    spellings.removeDuplicates();
    return spellings;
}

std::optional<double> volumeOf(const Faders& faders)
{
    return std::ranges::max(faders, {}, &Fader::volume).volume;
}

std::optional<bool> areMuted(const Faders& faders)
{
    return std::ranges::min(faders, {}, &Fader::isMuted).isMuted;
}

} // namespace qd
