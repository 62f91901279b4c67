#include "host/devices/KeyPictures.h"

namespace qd {

std::size_t qHash(const KeyPictures::Wanted& wanted, std::size_t seed)
{
    const KeyFace& face = wanted.face;
    return qHashMulti(seed, face.look.label, face.look.icon, face.look.background.rgba(), wanted.pixels,
                      face.slider ? face.slider->value.value_or(0) : 0, wanted.part);
}

void KeyPictures::draw(QList<Wanted> wanted, Callback<QByteArrayList> done, std::stop_token stop)
{
    const auto drawAll = [this, wanted = std::move(wanted), stop = std::move(stop)] {
        QByteArrayList pictures;
        QHash<Wanted, QImage> wholes;
        for (const Wanted& each : wanted) {
            if (stop.stop_requested())
                break;
            pictures << pictureOf(each, wholes);
        }
        return pictures;
    };
    m_thread.run<QByteArrayList>(drawAll, std::move(done));
}

QByteArray KeyPictures::pictureOf(const Wanted& wanted, QHash<Wanted, QImage>& wholes)
{
    if (const QByteArray* kept = m_kept.object(wanted))
        return *kept;
    QImage image;
    if (wanted.part.isNull()) {
        image = imageOf(wanted);
    } else {
        Wanted uncut = wanted;
        uncut.part = {};
        QImage& whole = wholes[uncut];
        if (whole.isNull())
            whole = imageOf(uncut);
        image = whole.copy(wanted.part);
    }
    QByteArray picture = encodePicture(image, wanted.format);
    m_kept.insert(wanted, new QByteArray(picture), picture.size());
    return picture;
}

QImage KeyPictures::imageOf(const Wanted& wanted)
{
    ++m_drawnCount;
    if (wanted.content == Content::Icon)
        return renderIcon(wanted.face, wanted.pixels);
    if (wanted.content == Content::Nothing) {
        QImage black(wanted.pixels, QImage::Format_RGB32);
        black.fill(Qt::black);
        return black;
    }
    Wanted anyLabel{wanted.face, wanted.pixels};
    anyLabel.face.look.label = wanted.face.look.label.isEmpty() ? "" : "any";
    if (const KeyBase* base = m_bases.object(anyLabel))
        return finishKey(wanted.face, *base);
    const KeyBase base = renderKeyBase(wanted.face, wanted.pixels);
    m_bases.insert(anyLabel, new KeyBase(base), base.image.sizeInBytes());
    return finishKey(wanted.face, base);
}

} // namespace qd
