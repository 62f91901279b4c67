#pragma once

#include "host/builtins/launcher/Programs.h"
#include "host/catalogue/BuiltIn.h"

namespace qd {

/// Starts, opens and closes programs.
class Launcher final : public BuiltIn {
public:
    explicit Launcher(std::unique_ptr<Programs> programs);

    void run(ActionCall call, ActionCallback done) override;
    Result<> foresee(const ActionCall& call) const override;
    void choices(const ChoiceQuery&, const Callback<QList<Choice>>& done) const override
    {
        done(m_programs->applications());
    }

private:
    std::unique_ptr<Programs> m_programs;
};

} // namespace qd
