#pragma once

#include "host/http/Request.h"

class QIODevice;

namespace qd {

/// Collects one request's body, plain or chunked, however it is split on arrival.
class BodyReader {
public:
    BodyReader(const Request& request, qint64 maxBytes);

    /// Appends what has arrived to `body`, and says whether that was the end.
    tl::expected<bool, BadRequest> readFrom(QIODevice& socket, QByteArray& body);

private:
    enum class Expecting { Data, ChunkSize, ChunkEnd, Trailer, Nothing };

    bool readFramingLine(std::string_view line);

    qint64 m_maxBytes;
    qint64 m_dataLeft;
    qint64 m_framingBytes = 0;
    bool m_isChunked;
    Expecting m_expecting;
};

} // namespace qd
