#pragma once

#include "tests/runner/Suite.h"

namespace qd::test {

/// A host whose deck is on show, with a few words for OBS.
class ObsRig : public Rig {
public:
    ObsRig() { show(); }

    /// Returns the status.
    Json setUp(const QString& address, const QString& password = {})
    {
        const Json status = admin("PUT", "/api/obs", {{"address", address}}).json();
        if (password.isEmpty())
            return status;
        admin("PUT", "/api/secrets/" + status.at("passwordId").get<QString>().toUtf8(),
              {{"value", password}});
        return admin("GET", "/api/obs").json();
    }

    /// Runs one action on a key that is not lit, and returns why it failed.
    QString act(const char* action, const Json& arguments = Json::object())
    {
        plant(merged(keyRunning({doing(QString("obs.") + action, arguments)}), {{"id", "actor"}}));
        return press("actor").text("error");
    }

    QString addKey(const char* action, const Json& arguments = Json::object(), const QString& label = "Key")
    {
        return add(keyRunning({doing(QString("obs.") + action, arguments)}, label));
    }

    QString addFader(const QString& input)
    {
        return add(sliderWith(
            {{"variable", "obs.input." + input + ".volume"}},
            {onSlide({doing("obs.set_volume", {{"input", input}, {"percent", fromInput("value")}})})}));
    }

    static Json onObs(const char* event, const Json& filter = Json::object())
    {
        return {{"on", "pluginEvent"}, {"plugin", "obs"}, {"event", event}, {"filter", filter}};
    }

    /// From now on `vars.log` gets a word for each event.
    void logEvents()
    {
        setVariable("vars.log", "");
        QList<Json> all;
        for (const auto& [event, word] : {std::pair("connected", "up"),
                                          {"disconnected", "down"},
                                          {"scene_changed", "{{input.scene}}"},
                                          {"record_state_changed", "record-{{input.state}}"},
                                          {"stream_state_changed", "stream-{{input.state}}"},
                                          {"input_mute_changed", "{{input.input}}-{{input.muted}}"}}) {
            all << automation(event, onObs(event),
                              {setting("vars.log", QString("{{vars.log}}%1 ").arg(word))});
        }
        automate(all);
    }

    bool becomes(const QString& name, const Json& value) const
    {
        const bool isSo = waitUntil([&] { return variable(name) == value; });
        if (!isSo)
            qWarning() << name << "is" << variable(name).dump().c_str();
        return isSo;
    }

    /// Lets frames pass no faster than they really would, so that no time limit runs out early.
    bool shows(const QString& id, const std::function<bool(const KeyView&)>& isAwaited)
    {
        return waitUntil([&] {
            waitUntil([frame = QDeadlineTimer(Surface::frame)] { return frame.hasExpired(); });
            return isAwaited(shown(id));
        });
    }

    bool lights(const QString& id, bool isLit = true)
    {
        return shows(id,
                     [&](const KeyView& key) { return key.face.isLit == isLit && key.problem.isEmpty(); });
    }

    bool dims(const QString& id, const QString& reason)
    {
        const bool isSo = shows(id, [&](const KeyView& key) {
            return key.face.isUnavailable && !key.face.isLit && key.problem.english().contains(reason);
        });
        if (!isSo)
            qWarning() << id << "says" << shown(id).problem.english();
        return isSo;
    }
};

} // namespace qd::test
