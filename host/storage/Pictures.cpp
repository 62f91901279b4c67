#include "host/storage/Pictures.h"

#include "host/base/Crypto.h"
#include "host/storage/DataFolder.h"
#include "host/storage/SvgCheck.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QtEndian>

namespace qd {
namespace {

const QString picturePrefix = "img:";
const QString borrowedPrefix = "passing:";

bool hasForm(const QString& icon, const QString& prefix)
{
    static const QRegularExpression form(R"(\A[a-z]+:[0-9a-f]{64}\z)");
    return icon.startsWith(prefix) && form.match(icon).hasMatch();
}

/// A PNG's compressed comments are unpacked whether or not anybody wants them: up to a thousand times their
/// size, and 8 MB each. They are searched for, because other formats can hold PNGs.
bool hasExcessiveComments(const QByteArray& image)
{
    constexpr qint64 mostOfOne = 8'000'000;
    qint64 unpacked = 0;
    for (const char* type : {"zTXt", "iTXt", "iCCP"}) {
        for (qsizetype at = 4; (at = image.indexOf(type, at)) >= 0; ++at) {
            // After its keyword of up to 79 bytes, an iTXt says whether it is compressed.
            const QByteArray start = image.mid(at, 86);
            const bool isPlain =
                start.startsWith("iTXt") && start.mid(start.indexOf('\0') + 1).startsWith('\0');
            const qint64 packed = qFromBigEndian<quint32>(image.constData() + at - 4);
            unpacked += std::min(isPlain ? packed : packed * 1032, mostOfOne);
        }
    }
    return unpacked > 4 * mostOfOne;
}

qint64 pixelsOf(const QByteArray& image)
{
    QBuffer buffer;
    buffer.setData(image);
    const QSize size = QImageReader(&buffer).size();
    return qint64{size.width()} * size.height();
}

bool isTooLargeSvg(const QByteArray& svg)
{
    constexpr qsizetype maxElements = 100'000;
    constexpr qsizetype maxCharacters = 250'000;
    const SvgContent content = contentOfSvg(svg);
    qint64 pixels = 0;
    for (const QByteArray& picture : content.pictures)
        pixels += std::min(pixelsOf(picture), Pictures::maxPixels + 1);
    return content.elements > maxElements || content.characters > maxCharacters ||
           pixels > Pictures::maxPixels || hasExcessiveComments(content.pictures.join());
}

/// `format` is tried first, for those that cannot be told by their content.
Result<QByteArray> pngFrom(const QByteArray& image, const QString& name = Text::tr("The image").translated(),
                           const QByteArray& format = {})
{
    constexpr int keptSide = Pictures::keptSide;
    const auto tooLarge = [&] {
        return fail(Fault::Invalid,
                    Text::tr("%1 is too large. A picture may have 8 MiB and 16 megapixels.").arg(name));
    };
    if (image.size() > Pictures::maxBytes)
        return tooLarge();
    QBuffer buffer;
    buffer.setData(image);
    buffer.open(QIODevice::ReadOnly);
    const QByteArray found = QImageReader::imageFormat(&buffer);
    QImageReader reader(&buffer, found.isEmpty() ? format : found);
    const bool isSvg = reader.format().startsWith("svg");
    if (isSvg && !isSelfContainedSvg(image)) {
        return fail(Fault::Invalid,
                    Text::tr("The image is an SVG that is damaged, compressed or needs other files."));
    }
    if (isSvg ? isTooLargeSvg(image) : hasExcessiveComments(image))
        return fail(Fault::Invalid, Text::tr("%1 would unpack to far more than a picture needs.").arg(name));
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > Pictures::maxPixels)
        return tooLarge();
    if (std::max(size.width(), size.height()) > keptSide || isSvg)
        reader.setScaledSize(size.scaled(keptSide, keptSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage read = reader.read();
    if (read.isNull()) {
        return fail(Fault::Invalid,
                    Text::tr("%1 cannot be read as a picture: %2.").arg(name, reader.errorString()));
    }

    // Only the pixels go on, since a photo's metadata would travel with every export.
    QImage pixels(read.size(), QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter(&pixels).drawImage(pixels.rect(), read);
    return toPng(pixels);
}

} // namespace

bool Pictures::isPicture(const QString& icon)
{
    return hasForm(icon, picturePrefix);
}

QString Pictures::pathOf(const QString& icon) const
{
    if (hasForm(icon, borrowedPrefix))
        return borrowedFolder() + '/' + icon.mid(borrowedPrefix.size()) + ".png";
    return isPicture(icon) ? m_folder + '/' + icon.mid(picturePrefix.size()) + ".png" : QString();
}

QStringList Pictures::list() const
{
    QStringList icons;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.png"}, QDir::Files, QDir::Time)) {
        if (const QString icon = picturePrefix + file.baseName(); isPicture(icon))
            icons << icon;
    }
    return icons;
}

Result<QString> Pictures::adopt(const QString& path) const
{
    const QFileInfo info(path);
    const QString name = inQuotes(info.fileName());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Fault::Invalid,
                    Text::tr("%1 cannot be read as a picture: %2.").arg(name, file.errorString()));
    }
    return pngFrom(file.read(maxBytes + 1), name, info.suffix().toLower().toLatin1())
        .and_then(std::bind_front(&Pictures::keep, this));
}

Result<QString> Pictures::adopt(const QByteArray& image) const
{
    return pngFrom(image).and_then(std::bind_front(&Pictures::keep, this));
}

Result<QString> Pictures::keep(const QByteArray& png) const
{
    const QString icon = picturePrefix + digestOf(png);
    return put(icon, png).map([&] { return QString(icon); });
}

Result<std::shared_ptr<const QString>> Pictures::borrow(const QByteArray& image) const
{
    const QString icon = borrowedPrefix + newSecret();
    const auto giveBack = [path = pathOf(icon)](const QString* name) {
        QFile::remove(path);
        delete name;
    };
    return pngFrom(image).and_then([&](const QByteArray& png) { return put(icon, png); }).map([&] {
        return std::shared_ptr<const QString>(new QString(icon), giveBack);
    });
}

Result<> Pictures::check(const QString& icon, const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    const bool isReadable = png.size() <= maxBytes && icon == picturePrefix + digestOf(png) &&
                            !hasExcessiveComments(png) &&
                            std::max(reader.size().width(), reader.size().height()) <= keptSide;
    // Ours have no comments, which would stay in memory with every copy that is kept for drawing.
    if (const QImage image = isReadable ? reader.read() : QImage();
        image.isNull() || !image.textKeys().isEmpty())
        return fail(Fault::Invalid, Text::tr("This picture is damaged."));
    return {};
}

Result<> Pictures::put(const QString& icon, const QByteArray& png) const
{
    return writePrivateFile(pathOf(icon), png);
}

QByteArray toPng(const QImage& image, bool isHurried)
{
    constexpr int quickestCompression = 89;
    QBuffer buffer;
    image.save(&buffer, "PNG", isHurried ? quickestCompression : -1);
    return buffer.data();
}

} // namespace qd
