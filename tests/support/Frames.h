#pragma once

#include <QByteArray>

namespace qd::test {

/// A client's WebSocket text frame of under 64 KiB, for where QWebSocket would be in the way.
/// Its mask is all zeros, which leaves the text as it is.
inline QByteArray textFrame(const QByteArray& text)
{
    QByteArray frame("\x81");
    if (text.size() < 126) {
        frame.append(static_cast<char>(0x80 | text.size()));
    } else {
        frame.append('\xFE')
            .append(static_cast<char>(text.size() >> 8))
            .append(static_cast<char>(text.size()));
    }
    return frame + QByteArray(4, '\0') + text;
}

} // namespace qd::test
