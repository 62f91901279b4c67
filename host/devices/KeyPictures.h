#pragma once

#include "host/base/Background.h"
#include "host/devices/PictureFormat.h"
#include "host/render/KeyParts.h"

#include <QCache>

#include <stop_token>

namespace qd {

/// Draws and encodes keys for devices, off the host's thread, and once for all devices of one size.
class KeyPictures {
public:
    static constexpr qsizetype maxKeptBytes = 8 * 1024 * 1024;
    static constexpr qsizetype maxBaseBytes = 4 * 1024 * 1024;

    enum class Content { Key, Icon, Nothing };

    struct Wanted {
        KeyFace face;
        QSize pixels;
        PictureFormat format;
        Content content = Content::Key;
        QRect part; ///< For a key that covers several displays. Null for all of it.

        bool operator==(const Wanted&) const = default;
    };

    /// `done` gets them in their order, or as far as they came before a stop.
    void draw(QList<Wanted> wanted, Callback<QByteArrayList> done, std::stop_token stop = {});
    /// How many have been drawn, and not taken from among those kept.
    qint64 drawnCount() const { return m_drawnCount; }

private:
    /// `wholes` has the keys of which other parts have been cut.
    QByteArray pictureOf(const Wanted& wanted, QHash<Wanted, QImage>& wholes);
    QImage imageOf(const Wanted& wanted);

    // Touched on the drawing thread only.
    QCache<Wanted, QByteArray> m_kept{maxKeptBytes};
    QCache<Wanted, KeyBase> m_bases{maxBaseBytes}; ///< So that a live label costs only its text.
    std::atomic<qint64> m_drawnCount = 0;
    Background m_thread{"pictures"};
};

std::size_t qHash(const KeyPictures::Wanted& wanted, std::size_t seed = 0);

} // namespace qd
