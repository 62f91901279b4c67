#pragma once

#include "host/builtins/sensors/Gauge.h"
#include "host/catalogue/BuiltIn.h"

#include <list>

namespace qd {

/// Tells how busy and how full the computer is.
class Sensors final : public BuiltIn {
public:
    Sensors(Variables& variables, Clock& clock);

    QList<VariableSpec> variables() const override;
    MaybeValue read(const QString& name) const override;
    bool knows(const QString& name) const override;
    Text doubt(const QString& name) const override;
    void fetch(const QStringList& names, const std::function<void()>& ready) const override;
    void noteWatches() const override;

private:
    const Gauge* gaugeOf(const QString& name) const;

    mutable std::list<Gauge> m_gauges;
};

} // namespace qd
