#pragma once

#include "host/catalogue/BuiltIn.h"
#include "host/surfaces/Surface.h"

namespace qd {

/// The `deck` provider: keys that turn pages.
class Navigation final : public BuiltIn {
public:
    Navigation(const DeckEditor& editor, Surface& surface);

    void run(ActionCall call, ActionCallback done) override;
    Result<> foresee(const ActionCall& call) const override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;

private:
    const DeckEditor& m_editor;
    Surface& m_surface;
};

} // namespace qd
