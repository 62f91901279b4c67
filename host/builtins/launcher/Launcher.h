#pragma once

#include "host/catalogue/Provider.h"

#include <QProcessEnvironment>

namespace qd {

/// Starts programs, with no shell. They outlive Quarterdeck.
class Launcher final : public Provider {
public:
    /// Programs get `environment`, which should be the user's own, from before we adjusted ours.
    explicit Launcher(const QProcessEnvironment& environment);

    const ProviderInfo& info() const override { return m_info; }
    void run(ActionCall call, Callback<> done) override;

private:
    ProviderInfo m_info;
    QProcessEnvironment m_environment;
};

} // namespace qd
