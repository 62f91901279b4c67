#pragma once

#include "tests/support/Pad.h"

/// What the suites on plugins' devices share.
namespace qd::test::pads {

inline Json at(const Json& key, int column, int row, int width = 1)
{
    return merged(key, {{"col", column}, {"row", row}, {"w", width}, {"h", 1}});
}

inline Json withPictures(int columns, int rows, int width, int height, const Json& format)
{
    return {{"columns", columns},
            {"rows", rows},
            {"keySize", {{"width", width}, {"height", height}}},
            {"keyImages", format}};
}

inline Json placeOf(const Json& widget)
{
    return Json::array({widget.at("positionX"), widget.at("positionY"), widget.at("width")});
}

inline bool comesToShow(const Pad& pad, const QString& id, const QString& label)
{
    return pad.comesTo([&] { return pad.widget(id)["appearance"]["label"] == label; });
}

} // namespace qd::test::pads
