#pragma once

#include "host/devices/KeyPictures.h"
#include "host/devices/LockWatch.h"
#include "host/devices/browser/ScreenLayout.h"
#include "host/surfaces/Surface.h"

namespace qd {

/// Keeps a browser's screen like its surface. One update is on its way at a time, and has whatever differs
/// from the one before, so a slow device gets the newest pictures and never a backlog.
class ScreenFeed : public QObject {
public:
    using Send = std::function<void(const QByteArray& update)>;

    ScreenFeed(const Surface& surface, KeyPictures& pictures, const LockWatch& lock, Send send);
    /// Or a device that keeps reconnecting would queue drawing without end.
    ~ScreenFeed() override { m_drawing.request_stop(); }
    Q_DISABLE_COPY_MOVE(ScreenFeed)

    /// Nothing is sent before this.
    void resize(QSize pixels);
    void noteDrawn();
    /// The value that a finger at this share of a slider's picture asks for. Its thumb stays there until
    /// `letGo`.
    double drag(const KeyView& slider, QPointF share);
    void letGo(const QString& widgetId);

private:
    struct Placed {
        KeyView key;
        QRect area;
        bool operator==(const Placed&) const = default;
    };

    Placed place(const KeyView& key, const ScreenLayout& layout) const;
    void update();

    const Surface& m_surface;
    KeyPictures& m_pictures;
    const LockWatch& m_lock;
    Send m_send;
    std::stop_source m_drawing;
    QSize m_pixels;
    QHash<QString, double> m_draggedValues;
    QSet<QString> m_staleIds; ///< Of the keys that may differ from what was sent.
    // What the device has, or is about to.
    QHash<QString, Placed> m_sentKeys;
    Json m_sentPage;
    bool m_sentLock = false;

    bool m_hasNewPage = true;
    enum class State { Idle, Drawing, Sent } m_state = State::Idle;
};

} // namespace qd
