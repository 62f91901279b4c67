#include "host/builtins/obs/ObsSurvey.h"

#include "host/builtins/obs/ObsFader.h"

#include <QSet>

namespace qd {
namespace {

/// The answers of one batch, taken in the order of its requests.
class ObsAnswerQueue {
public:
    explicit ObsAnswerQueue(const ObsLink::Answers& answers) : m_next(answers.begin()) {}

    /// Null if OBS refused it, as it does for a virtual camera that is not installed, an input without
    /// sound, or something that has just gone.
    const Field* take()
    {
        const ObsAnswer& answer = *m_next++;
        return answer.code == ObsAnswer::Success ? &answer.data : nullptr;
    }

    bool takeFlag(const char* name)
    {
        const Field* data = take();
        return data && (*data)[name].boolean();
    }

    std::vector<Field> takeList(const char* name)
    {
        const Field* data = take();
        return data ? (*data)[name].items() : std::vector<Field>();
    }

    ObsState::Output takeOutput(Instant now)
    {
        const Field* data = take();
        if (!data || !(*data)["outputActive"].boolean())
            return {};
        constexpr double year = 365 * 24 * 3600e3;
        const double milliseconds = std::clamp((*data)["outputDuration"].numberOr(0), 0.0, year);
        return {true, (*data)["outputPaused"].booleanOr(false), Duration(std::llround(milliseconds)), now};
    }

    /// OBS lists them from the bottom up.
    QList<ObsState::Item> takeItems(const QString& holder)
    {
        QList<ObsState::Item> items;
        for (const Field& item : takeList("sceneItems")) {
            items.prepend({item["sourceName"].text(), holder, item["sceneItemId"].integer(),
                           item["sceneItemEnabled"].boolean()});
        }
        return items;
    }

private:
    ObsLink::Answers::const_iterator m_next;
};

/// What the first round gives: the state without its details, and the names to ask for those.
struct ObsOverview {
    static QList<ObsRequest> requests()
    {
        return {{"GetSceneList"},        {"GetInputList"},    {"GetGroupList"},   {"GetStudioModeEnabled"},
                {"GetVirtualCamStatus"}, {"GetRecordStatus"}, {"GetStreamStatus"}};
    }

    ObsOverview(ObsAnswerQueue answers, Instant now)
    {
        if (const Field* list = answers.take()) {
            state.scene = (*list)["currentProgramSceneName"].textOr();
            state.previewScene = (*list)["currentPreviewSceneName"].textOr();
            for (const Field& scene : (*list)["scenes"].items())
                state.scenes.prepend({scene["sceneName"].text(), {}});
        }
        for (const Field& input : answers.takeList("inputs"))
            inputs << input["inputName"].text();
        for (const Field& group : answers.takeList("groups"))
            groups << group.text();
        state.isInStudioMode = answers.takeFlag("studioModeEnabled");
        state.hasVirtualCameraOn = answers.takeFlag("outputActive");
        state.record = answers.takeOutput(now);
        state.stream = answers.takeOutput(now);
    }

    QList<ObsRequest> requestsForDetails() const
    {
        QList<ObsRequest> all;
        for (const QString& input : inputs) {
            all.append({"GetInputMute", {{"inputName", input}}});
            all.append({"GetInputVolume", {{"inputName", input}}});
        }
        for (const QString& group : groups)
            all.append({"GetGroupSceneItemList", {{"sceneName", group}}});
        for (const ObsState::Scene& scene : state.scenes)
            all.append({"GetSceneItemList", {{"sceneName", scene.name}}});
        return all;
    }

    ObsState withDetails(ObsAnswerQueue answers) const
    {
        ObsState whole = state;
        for (const QString& input : inputs) {
            const bool isMuted = answers.takeFlag("inputMuted");
            if (const Field* volume = answers.take()) {
                whole.inputs.append(
                    {input, isMuted, obsFader::percentFor((*volume)["inputVolumeMul"].number())});
            }
        }
        QHash<QString, QList<ObsState::Item>> grouped;
        for (const QString& group : groups)
            grouped.insert(group, answers.takeItems(group));
        for (ObsState::Scene& scene : whole.scenes) {
            // Of a source that is there twice, the upper one counts.
            QSet<QString> seen;
            for (const ObsState::Item& outer : answers.takeItems(scene.name)) {
                for (const ObsState::Item& item : QList{outer} + grouped.value(outer.name)) {
                    if (!seen.contains(item.name))
                        scene.items << item;
                    seen.insert(item.name);
                }
            }
        }
        return whole;
    }

    ObsState state;
    QStringList inputs;
    QStringList groups;
};

bool saysNotReady(const ObsLink::Answers& answers)
{
    return std::ranges::count(answers, ObsAnswer::NotReady, &ObsAnswer::code) > 0;
}

} // namespace

void surveyObs(ObsLink& link, const Clock& clock, const std::function<void(std::optional<ObsState>)>& done)
{
    link.ask(ObsOverview::requests(), [&link, &clock, done](const Result<ObsLink::Answers>& first) {
        if (!first)
            return;
        if (saysNotReady(*first))
            return done(std::nullopt);
        const ObsOverview overview(ObsAnswerQueue(*first), clock.now());
        link.ask(overview.requestsForDetails(), [overview, done](const Result<ObsLink::Answers>& second) {
            if (!second)
                return;
            done(saysNotReady(*second) ? std::nullopt
                                       : std::optional(overview.withDetails(ObsAnswerQueue(*second))));
        });
    });
}

} // namespace qd
