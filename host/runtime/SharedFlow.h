#pragma once

#include "host/deck/Widget.h"
#include "host/runtime/RunLog.h"

namespace qd {

/// One of the widget's flows, which keeps the widget alive while it runs.
inline FlowPtr shareFlow(const WidgetPtr& widget, const Flow* flow)
{
    return {std::make_shared<WidgetPtr>(widget), flow};
}

} // namespace qd
