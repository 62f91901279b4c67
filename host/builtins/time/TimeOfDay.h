#pragma once

#include "host/catalogue/BuiltIn.h"

namespace qd {

/// `time.*`: the local date and time.
class TimeOfDay final : public BuiltIn {
public:
    explicit TimeOfDay(const Clock& clock);

    MaybeValue read(const QString& name) const override;
    std::optional<Duration> steadyFor(const QString& name) const override;

private:
    const Clock& m_clock;
};

} // namespace qd
