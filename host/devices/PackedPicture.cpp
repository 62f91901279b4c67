#include "host/devices/PackedPicture.h"

#include "host/storage/Pictures.h"

#include <QtEndian>

#include <bit>
#include <span>

namespace qd {
namespace {

constexpr qsizetype longestRun = 0x7FFF;
constexpr quint16 repeats = 0x8000;

void appendRun(QByteArray& packed, quint16 count, std::span<const QRgb> pixels)
{
    const qsizetype start = packed.size();
    packed.resize(start + 2 + std::ssize(pixels) * 4);
    char* place = packed.data() + start;
    qToLittleEndian(count, place);
    for (place += 2; const QRgb pixel : pixels)
        qToBigEndian(std::rotl(qUnpremultiply(pixel), 8), std::exchange(place, place + 4));
}

} // namespace

QByteArray packPicture(const QImage& picture)
{
    constexpr qsizetype usualBytes = 32 * 1024;
    const QImage known = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    std::span rest(reinterpret_cast<const QRgb*>(known.constBits()), known.sizeInBytes() / 4);
    QByteArray packed(1, 0);
    packed.reserve(usualBytes);
    while (!rest.empty()) {
        const auto ahead = rest.first(std::min<std::size_t>(rest.size(), longestRun));
        const bool isRepeat = ahead.size() > 1 && ahead[0] == ahead[1];
        const auto end =
            isRepeat ? std::ranges::find_if(ahead, [first = ahead[0]](QRgb each) { return each != first; })
                     : std::ranges::adjacent_find(ahead);
        const auto count = static_cast<quint16>(end - ahead.begin());
        appendRun(packed, isRepeat ? count | repeats : count, ahead.first(isRepeat ? 1 : count));
        rest = rest.subspan(count);
        if (packed.size() > std::max(known.sizeInBytes() / 4, usualBytes))
            return toPng(known, true);
    }
    packed.squeeze();
    return packed;
}

} // namespace qd
