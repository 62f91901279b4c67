#pragma once

#include "host/catalogue/Provider.h"

namespace qd {

/// A provider that is part of Quarterdeck.
class BuiltIn : public Provider {
public:
    const ProviderInfo& info() const final { return m_info; }

    /// For one whose actions, if any, are all assignments.
    void run(ActionCall, ActionCallback) override { Q_UNREACHABLE(); }

protected:
    explicit BuiltIn(ProviderInfo info) : m_info(std::move(info))
    {
        m_info.version = QUARTERDECK_VERSION;
        m_info.isBuiltIn = true;
    }

    /// The declared variables, once for each of `parts` in the place of their `<word>`.
    QList<VariableSpec> variablesFor(const QStringList& parts) const
    {
        QList<VariableSpec> specs;
        for (const QString& part : parts) {
            for (VariableSpec spec : m_info.variables) {
                spec.name = spec.name.section('<', 0, 0) + part + spec.name.section('>', 1);
                specs << spec;
            }
        }
        return specs;
    }

    /// It must then be published again.
    void setSources(QList<SourceSpec> sources) { m_info.sources = std::move(sources); }

private:
    ProviderInfo m_info;
};

} // namespace qd
