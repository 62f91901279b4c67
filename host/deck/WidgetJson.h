#pragma once

#include "host/base/Field.h"
#include "host/deck/Widget.h"

namespace qd {

constexpr std::string_view buttonTypeName = "WIDGET_TYPE_BUTTON";

/// The one strict reading of a widget. What the deck cannot run is refused, never stored unread.
Result<WidgetPtr> readWidget(const Json& json);
/// The same, for JSON whose text is already at hand.
Result<WidgetPtr> readWidget(const Json& json, JsonText text);

Gesture readGesture(const Field& name);

} // namespace qd
