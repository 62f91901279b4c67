#pragma once

#include "host/base/Alarm.h"
#include "host/catalogue/BuiltIn.h"
#include "host/catalogue/Variables.h"

namespace qd {

/// The `timer` provider: named countdowns. They go on while the computer sleeps.
class Timers final : public BuiltIn {
public:
    Timers(Catalogue& catalogue, Variables& variables, Clock& clock);

    void run(ActionCall call, ActionCallback done) override;

    void choices(const ChoiceQuery&, const Callback<QList<Choice>>& done) const override
    {
        done(unlabelled(names()));
    }

    QList<VariableSpec> variables() const override { return variablesFor(names()); }
    MaybeValue read(const QString& name) const override;
    std::optional<Duration> steadyFor(const QString& name) const override;

private:
    struct Countdown {
        explicit Countdown(Clock& clock) : alarm(clock) {}

        Duration length{};
        Duration left{}; ///< As of the last change.
        QDateTime ends;  ///< Valid while it runs.
        bool isDone = false;
        Alarm alarm;
    };

    QStringList names() const;
    const Countdown* countdownIn(const QString& variableName) const;
    Duration remainingOf(const Countdown& countdown) const;
    void set(const QString& name, Duration left, bool isRunning);
    void finish(const QString& name);

    Catalogue& m_catalogue;
    Variables& m_variables;
    Clock& m_clock;
    std::map<QString, Countdown> m_countdowns;
};

} // namespace qd
