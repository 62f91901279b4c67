#include "host/builtins/obs/ObsMirror.h"

#include "host/builtins/obs/ObsFader.h"
#include "host/builtins/obs/ObsSurvey.h"

namespace qd {
namespace {

/// After these there is more to know than the event says.
const QStringList obsEventsOfStructure{
    "SceneCreated",     "SceneRemoved",     "SceneListChanged",       "InputCreated",          "InputRemoved",
    "SceneItemCreated", "SceneItemRemoved", "SceneItemListReindexed", "StudioModeStateChanged"};

template <typename T>
auto assigning(T ObsState::*member, T value)
{
    return [member, value](ObsState& state) { state.*member = value; };
}

template <typename T>
auto assigningToInput(const Field& data, T ObsState::Input::*member, T value)
{
    return [name = data["inputName"].text(), member, value](ObsState& state) {
        for (ObsState::Input& input : state.inputs) {
            if (input.name == name)
                input.*member = value;
        }
    };
}

auto showingItem(const Field& data)
{
    return [holder = data["sceneName"].text(), id = data["sceneItemId"].integer(),
            isVisible = data["sceneItemEnabled"].boolean()](ObsState& state) {
        for (ObsState::Scene& scene : state.scenes) {
            for (ObsState::Item& item : scene.items) {
                if (item.id == id && item.holder == holder)
                    item.isVisible = isVisible;
            }
        }
    };
}

/// An event's own `outputActive` is false while an output is paused, stopping or reconnecting, though it
/// is then still on.
std::function<void(ObsState&)> steppingOutput(ObsState::Output ObsState::*output, const Field& data,
                                              Instant now)
{
    const QString step = data["outputState"].text().section('_', -1);
    if (!QStringList{"STARTED", "STOPPED", "PAUSED", "RESUMED"}.contains(step))
        return {};
    return [output, step, now](ObsState& state) {
        ObsState::Output& stepped = state.*output;
        stepped.become(step == "STARTED" || (stepped.isActive && step != "STOPPED"), step == "PAUSED", now);
    };
}

} // namespace

ObsMirror::ObsMirror(ObsLink& link, Clock& clock, Listener listener)
    : m_link(link)
    , m_clock(clock)
    , m_listener(std::move(listener))
{
}

void ObsMirror::clear()
{
    m_state.reset();
    m_meanwhile.reset();
    m_owesSurvey = false;
    m_laterSurvey.cancel();
    m_collectionChange.cancel();
}

void ObsMirror::survey()
{
    m_owesSurvey = m_meanwhile || isChangingCollection();
    if (m_owesSurvey)
        return;
    m_meanwhile.emplace();
    surveyObs(m_link, m_clock, [this](std::optional<ObsState> surveyed) { takeSurvey(std::move(surveyed)); });
}

void ObsMirror::surveyLater()
{
    m_laterSurvey = m_clock.after(settlingTime, [this] { survey(); });
}

void ObsMirror::takeSurvey(std::optional<ObsState> surveyed)
{
    const std::vector<Change> missed =
        std::exchange(m_meanwhile, std::nullopt).value_or(std::vector<Change>());
    if (!surveyed || isChangingCollection())
        return m_state ? surveyLater() : m_link.lose({.cause = Text::tr("OBS is still loading.")});
    for (const Change& change : missed)
        change(*surveyed);
    if (m_owesSurvey)
        survey();
    m_listener.surveyed();
    adopt(std::move(*surveyed));
}

void ObsMirror::adopt(ObsState state)
{
    const std::optional<ObsState> earlier = std::exchange(m_state, std::move(state));
    m_listener.changed(earlier ? &*earlier : nullptr);
}

void ObsMirror::takeEvent(const QString& type, const Field& data)
{
    if (type == "CurrentSceneCollectionChanging") {
        m_collectionChange = m_clock.after(longestCollectionChange, [this] { survey(); });
        return;
    }
    if (type == "CurrentSceneCollectionChanged") {
        m_collectionChange.cancel();
        return survey();
    }
    if (isChangingCollection())
        return;
    if (type == "SceneNameChanged")
        return takeRenaming({data["oldSceneName"].filledText(), data["sceneName"].filledText(), true});
    if (type == "InputNameChanged")
        return takeRenaming({data["oldInputName"].filledText(), data["inputName"].filledText(), false});

    const Change change = changeIn(type, data);
    if (obsEventsOfStructure.contains(type))
        survey();
    if (!change)
        return;
    if (std::exchange(m_lastEvents[type], m_clock.now()) + overtakingTime > m_clock.now())
        surveyLater();
    if (m_meanwhile)
        m_meanwhile->push_back(change);
    if (m_state) {
        ObsState next = *m_state;
        change(next);
        adopt(std::move(next));
    }
}

void ObsMirror::takeRenaming(const ObsRenaming& renaming)
{
    const Change change = [renaming](ObsState& state) { state.rename(renaming.from, renaming.to); };
    if (m_meanwhile) {
        m_meanwhile->push_back(change);
        m_owesSurvey = true;
    }
    if (m_state) {
        change(*m_state);
        m_listener.renamed(renaming);
    }
}

ObsMirror::Change ObsMirror::changeIn(const QString& type, const Field& data) const
{
    if (type == "CurrentProgramSceneChanged")
        return assigning(&ObsState::scene, data["sceneName"].text());
    if (type == "CurrentPreviewSceneChanged")
        return assigning(&ObsState::previewScene, data["sceneName"].text());
    if (type == "StudioModeStateChanged")
        return assigning(&ObsState::isInStudioMode, data["studioModeEnabled"].boolean());
    if (type == "VirtualcamStateChanged")
        return assigning(&ObsState::hasVirtualCameraOn, data["outputActive"].boolean());
    if (type == "RecordStateChanged")
        return steppingOutput(&ObsState::record, data, m_clock.now());
    if (type == "StreamStateChanged")
        return steppingOutput(&ObsState::stream, data, m_clock.now());
    if (type == "InputMuteStateChanged")
        return assigningToInput(data, &ObsState::Input::isMuted, data["inputMuted"].boolean());
    if (type == "InputVolumeChanged") {
        return assigningToInput(data, &ObsState::Input::percent,
                                obsFader::percentFor(data["inputVolumeMul"].number()));
    }
    if (type == "SceneItemEnableStateChanged")
        return showingItem(data);
    return {};
}

} // namespace qd
