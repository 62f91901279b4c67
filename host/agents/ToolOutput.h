#pragma once

#include "host/base/Json.h"

namespace qd {

/// The result of `tools/call`, written out.
struct ToolOutput {
    /// As text and as structure, since clients differ in which they show, and perhaps with a picture.
    static ToolOutput ofJson(const JsonText& json, const QByteArray& png = {});
    static ToolOutput ofText(const QString& text);
    /// A refusal is a result too, so that the agent reads it and can recover.
    static ToolOutput ofRefusal(const Error& error);

    JsonText result;
};

} // namespace qd
