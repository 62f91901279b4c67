#include "host/devices/KeyPictures.h"

#include "host/render/KeyParts.h"

namespace qd {

std::size_t qHash(const KeyPictures::Wanted& wanted, std::size_t seed)
{
    const KeyFace& face = wanted.face;
    return qHashMulti(seed, face.look.label, face.look.icon, face.look.background.rgba(), wanted.pixels,
                      face.slider ? face.slider->value.value_or(0) : 0, wanted.part);
}

void KeyPictures::draw(QList<Wanted> wanted, Callback<QByteArrayList> done)
{
    const auto drawAll = [this, wanted = std::move(wanted)] {
        QByteArrayList pictures;
        for (const Wanted& each : wanted)
            pictures << pictureOf(each);
        return pictures;
    };
    m_thread.run<QByteArrayList>(drawAll, std::move(done));
}

QByteArray KeyPictures::pictureOf(const Wanted& wanted)
{
    if (const QByteArray* kept = m_kept.object(wanted))
        return *kept;
    ++m_drawnCount;
    QImage image;
    if (wanted.content == Content::Nothing) {
        image = QImage(wanted.pixels, QImage::Format_RGB32);
        image.fill(Qt::black);
    } else {
        image = (wanted.content == Content::Icon ? renderIcon : renderKey)(wanted.face, wanted.pixels);
    }
    QByteArray picture = encodePicture(wanted.part.isNull() ? image : image.copy(wanted.part), wanted.format);
    m_kept.insert(wanted, new QByteArray(picture), picture.size());
    return picture;
}

} // namespace qd
