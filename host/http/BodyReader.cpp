#include "host/http/BodyReader.h"

#include <QIODevice>

#include <charconv>

namespace qd {

BodyReader::BodyReader(const Request& request, qint64 maxBytes)
    : m_maxBytes(maxBytes)
    , m_dataLeft(request.contentLength())
    , m_isChunked(request.isChunked())
    , m_expecting(m_isChunked ? Expecting::ChunkSize : Expecting::Data)
{
}

tl::expected<bool, BadRequest> BodyReader::readFrom(QIODevice& socket, QByteArray& body)
{
    constexpr qint64 maxLineBytes = 1024;
    constexpr qint64 framingOfOneByteChunk = 5;

    while (m_expecting != Expecting::Nothing) {
        if (m_dataLeft > m_maxBytes - body.size() ||
            m_framingBytes > Request::maxHeadBytes + framingOfOneByteChunk * m_maxBytes)
            return tl::unexpected(BadRequest{413, QString("A body here may have %1 bytes.").arg(m_maxBytes)});

        if (m_expecting == Expecting::Data) {
            const QByteArray data = socket.read(std::min(m_dataLeft, socket.bytesAvailable()));
            body += data;
            m_dataLeft -= data.size();
            if (m_dataLeft > 0)
                return false;
            m_expecting = m_isChunked ? Expecting::ChunkEnd : Expecting::Nothing;
            continue;
        }

        if (!socket.canReadLine() && socket.bytesAvailable() < maxLineBytes)
            return false;
        const QByteArray line = socket.readLine(maxLineBytes);
        m_framingBytes += line.size();
        if (!line.endsWith("\r\n") || !readFramingLine(std::string_view(line.constData(), line.size() - 2)))
            return tl::unexpected(BadRequest{400, "The chunked body is malformed."});
    }
    return true;
}

bool BodyReader::readFramingLine(std::string_view line)
{
    if (m_expecting == Expecting::ChunkEnd) {
        m_expecting = Expecting::ChunkSize;
        return line.empty();
    }
    if (m_expecting == Expecting::Trailer) {
        if (line.empty())
            m_expecting = Expecting::Nothing;
        return true;
    }
    const std::string_view size = line.substr(0, line.find(';'));
    const auto [end, error] = std::from_chars(size.data(), size.data() + size.size(), m_dataLeft, 16);
    m_expecting = m_dataLeft == 0 ? Expecting::Trailer : Expecting::Data;
    return error == std::errc() && end == size.data() + size.size() && !size.starts_with('-');
}

} // namespace qd
