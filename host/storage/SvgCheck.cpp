#include "host/storage/SvgCheck.h"

#include <QBuffer>
#include <QImageReader>
#include <QXmlStreamReader>

#include <algorithm>

namespace qd {
namespace {

/// Read as Qt does.
QByteArray embeddedIn(const QString& address)
{
    return QByteArray::fromBase64(address.section("base64,", -1).toLatin1());
}

QStringList pictureAddressesAt(const QXmlStreamReader& xml)
{
    QStringList addresses;
    if (!xml.isStartElement() || !xml.qualifiedName().endsWith(u"image"))
        return addresses;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.qualifiedName().endsWith(u"href"))
            addresses << attribute.value().toString();
    }
    return addresses;
}

/// Another SVG in there could name files in turn.
bool isEmbeddedBitmap(const QString& address)
{
    QBuffer image;
    image.setData(embeddedIn(address));
    image.open(QIODevice::ReadOnly);
    return address.trimmed().startsWith("data:") && !QImageReader::imageFormat(&image).startsWith("svg");
}

} // namespace

bool isSelfContainedSvg(const QByteArray& svg)
{
    QXmlStreamReader xml(svg);
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet" ||
            !std::ranges::all_of(pictureAddressesAt(xml), isEmbeddedBitmap))
            return false;
    }
    return !xml.hasError();
}

SvgContent contentOfSvg(const QByteArray& svg)
{
    SvgContent content;
    QXmlStreamReader xml(svg);
    xml.setNamespaceProcessing(false);
    bool isEditingData = false; // Illustrator's, which Qt passes over.
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() || xml.isEndElement())
            isEditingData = xml.isStartElement() && xml.qualifiedName().endsWith(u"pgf");
        content.elements += xml.isStartElement() ? 1 : 0;
        content.characters +=
            xml.isCharacters() && !xml.isWhitespace() && !isEditingData ? xml.text().size() : 0;
        std::ranges::transform(pictureAddressesAt(xml), std::back_inserter(content.pictures), embeddedIn);
    }
    return content;
}

} // namespace qd
