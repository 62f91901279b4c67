#pragma once

#include "host/catalogue/BuiltIn.h"
#include "host/surfaces/Surfaces.h"

namespace qd {

/// The `deck` provider: keys that turn pages.
class Navigation final : public BuiltIn {
public:
    Navigation(const DeckEditor& editor, const Surfaces& surfaces);

    void run(ActionCall call, ActionCallback done) override;
    Result<> foresee(const ActionCall& call) const override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;

private:
    const DeckEditor& m_editor;
    const Surfaces& m_surfaces;
};

} // namespace qd
