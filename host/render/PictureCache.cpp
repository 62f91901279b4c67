#include "host/render/PictureCache.h"

#include <QCache>
#include <QMutex>

namespace qd {

QImage fittedPicture(const QString& path, QSize size, Qt::AspectRatioMode fit)
{
    constexpr qsizetype maxCachedBytes = 32 * 1024 * 1024;
    static QMutex mutex;
    static QCache<QString, QImage> cache(maxCachedBytes);
    const QString key = QString("%1 %2 %3 ").arg(size.width()).arg(size.height()).arg(fit) + path;
    const QMutexLocker locked(&mutex);
    if (const QImage* known = cache.object(key))
        return *known;

    QImage picture(path, "png");
    if (picture.isNull())
        return {};
    if (fit == Qt::KeepAspectRatioByExpanding) {
        QRect kept({}, size.scaled(picture.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        kept.moveCenter(picture.rect().center());
        picture = picture.copy(kept).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    } else {
        picture = picture.scaled(size, fit, Qt::SmoothTransformation);
    }
    cache.insert(key, new QImage(picture), picture.sizeInBytes());
    return picture;
}

bool isOpaquePicture(const QString& path)
{
    const QImage small = fittedPicture(path, {16, 16}, Qt::IgnoreAspectRatio);
    for (int i = 0; i < small.width() * small.height(); ++i) {
        if (qAlpha(small.pixel(i % small.width(), i / small.width())) < 250)
            return false;
    }
    return !small.isNull();
}

} // namespace qd
