#pragma once

#include "host/catalogue/BuiltIn.h"
#include "host/web/WebClient.h"

namespace qd {

/// `http`: requests to webhooks and the like.
class HttpRequests final : public BuiltIn {
public:
    explicit HttpRequests(WebClient& web);

    void run(ActionCall call, ActionCallback done) override;
    Result<> foresee(const ActionCall& call) const override;

private:
    WebClient& m_web;
};

} // namespace qd
