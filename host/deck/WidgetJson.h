#pragma once

#include "host/deck/Widget.h"

namespace qd {

constexpr std::string_view buttonTypeName = "WIDGET_TYPE_BUTTON";
constexpr std::string_view sliderTypeName = "WIDGET_TYPE_SLIDER";

constexpr int maxButtonSpan = 4;
constexpr int maxSliderSpan = 8;

/// Of a widget's `sources`; empty for none. Runs inside `readJson`.
QString readSourcePrefix(const Field& list);

/// The one strict reading of a widget. What the deck cannot run is refused, never stored unread.
Result<WidgetPtr> readWidget(const Json& json);
/// The same inside `readJson`, for JSON whose text is already at hand.
WidgetPtr readWidget(const Field& json, JsonText text);
/// The same for one that was saved, which no limit on new ones may put out of reach.
WidgetPtr readSavedWidget(const Field& json, JsonText text);
/// The part of that which `WidgetPtr` may put off.
std::unique_ptr<Widget> readMembersOfWidget(const Field& json);

} // namespace qd
