#pragma once

#include "host/catalogue/Provider.h"
#include "host/plugins/protocol/Invocations.h"

namespace qd {

/// The `actions` capability: a plugin's actions as a provider in the catalogue.
class RemoteActions final : public Provider {
public:
    /// The call that asks a plugin to describe its actions, and the reading of its answer.
    static Json describeCall();
    static Result<QList<ActionSpec>> readDescription(const Json& data, const QStringList& declaredIds);

    RemoteActions(ProviderInfo info, protocol::Invocations& invocations)
        : m_info(std::move(info))
        , m_invocations(&invocations)
    {
    }

    /// Must come before the invocations are destroyed. The actions stay listed.
    void goOffline();

    const ProviderInfo& info() const override { return m_info; }
    void run(ActionCall call, ActionCallback done) override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;

private:
    ProviderInfo m_info;
    protocol::Invocations* m_invocations;
};

} // namespace qd
