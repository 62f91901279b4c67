#pragma once

#include "host/devices/KeyPictures.h"
#include "host/plugins/devices/AssetSender.h"
#include "host/plugins/devices/PageFit.h"

namespace qd {

/// What a session is opened with, and keeps.
struct SessionTerms {
    QString layoutReference;
    Layout layout;

    bool operator==(const SessionTerms&) const = default;
};

/// Keeps a plugin's device like its surface. One update is on its way at a time, and has whatever differs
/// from the one before, so a slow device gets the newest and never a backlog.
class SessionFeed : public QObject {
public:
    static constexpr Duration retryDelay = 5s;
    static constexpr int largestIconSide = 512;

    SessionFeed(Link& link, AssetSender& assets, const Surface& surface, QString sessionId,
                SessionTerms terms);
    ~SessionFeed() override { m_drawing.request_stop(); }

    const SessionTerms& terms() const { return m_terms; }
    Screenful screenful() const { return fitPage(m_surface.view(), m_terms.layout, m_screenfulIndex); }
    /// A slider is split only where we draw it, since the device would draw it once for each part.
    QList<Target> targetsIn(const Screenful& shown) const;
    /// Whether these keys have been sent, and were on the surface of that revision. 0 means the latest.
    bool deviceHasKeysOf(const Screenful& shown, qint64 revision) const;
    /// Nothing is pushed before this, but pictures can be fetched.
    void start();
    void showMore();

    // Each `done` gets the data of a host call's result, which is null if there is no such picture.
    void fetchIcon(const std::function<bool(const KeyView&)>& isWanted, int side, const QString& knownTag,
                   const Callback<Json>& done);
    void fetchKeyImage(QPoint cell, const Callback<Json>& done);

private:
    struct Cell {
        KeyPictures::Wanted wanted;
        qint64 revision = 0;
        qint64 sentRevision = 0;
    };
    using Step = std::function<void(const Callback<>& done)>;

    void update();
    void refreshCells(const Screenful& shown);
    Json entryFor(qsizetype cellIndex) const;
    /// Puts the picture in its entry, or else names the transfer that is returned.
    std::optional<AssetSender::Asset> enclose(Json& entry, const QByteArray& picture) const;
    void queueKeyImages(QList<Json> entries, const QByteArrayList& pictures);
    Step pushing(const char* operation, const char* member, Json content) const;
    void takeNextStep();
    void drawForFetch(const KeyPictures::Wanted& wanted, const Callback<Json>& done,
                      const std::function<void(const QByteArray&)>& drawn);

    Link& m_link;
    AssetSender& m_assets;
    const Surface& m_surface;
    QString m_sessionId;
    SessionTerms m_terms;
    QString m_pageId;
    qsizetype m_screenfulIndex = 0;

    Json m_sentSurface;
    qint64 m_revision = 0;
    QStringList m_sentKeyIds;
    qint64 m_firstRevisionWithThem = 0;
    QList<Cell> m_cells; ///< Row by row. Empty unless it takes key images.
    std::deque<Step> m_steps;
    bool m_isOwed = true;
    bool m_isBusy = true;
    Timer m_rest;
    int m_fetchesBeingDrawn = 0;
    std::stop_source m_drawing;
};

} // namespace qd
