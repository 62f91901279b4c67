#pragma once

#include "host/plugins/capabilities/Offering.h"

namespace qd {

/// The `layout-provider` kind: the grids of a plugin's devices. They are kept in `Layouts`.
class RemoteLayouts final : public Offering {
public:
    /// `changed` runs when there is something new to remember.
    RemoteLayouts(Link& plugin, std::function<void()> changed)
        : Offering(plugin, "layout-provider")
        , m_changed(std::move(changed))
    {
    }

    void describe(Callback<Json> done) override;
    void read(const Field&, const Description&) override {}
    /// Runs inside `readJson`. Returns what a device names it by.
    QString put(const Field& descriptor);

private:
    std::function<void()> m_changed;
};

} // namespace qd
