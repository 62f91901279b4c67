#pragma once

#include "host/builtins/sensors/Gauge.h"
#include "host/builtins/system/MixerLink.h"
#include "host/catalogue/BuiltIn.h"
#include "host/runtime/Keys.h"

namespace qd {

/// The provider `system`: the sound controls, and the processor's load.
class SystemControls final : public BuiltIn {
public:
    SystemControls(const QProcessEnvironment& environment, Variables& variables, Keys& keys, Clock& clock);

    void run(ActionCall call, ActionCallback done) override;
    Text obstacle(const ActionSpec& action) const override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;

    QList<VariableSpec> variables() const override;
    MaybeValue read(const QString& name) const override;
    bool knows(const QString& name) const override;
    Text doubt(const QString& name) const override;
    void awaken(const std::function<void()>& ready) const override { m_link.awaken(ready); }
    void fetch(const QStringList& names, const std::function<void()>& ready) const override;
    void noteWatches() const override;

private:
    void setMicrophoneMuted(const ActionCall& call, Callback<> done);
    void noteSound();

    Variables& m_variables;
    Keys& m_keys;
    QStringList m_presentIds;
    QHash<QString, QString> m_microphonesOpenedByKey;
    mutable MixerLink m_link;
    mutable Gauge m_cpu;
};

} // namespace qd
