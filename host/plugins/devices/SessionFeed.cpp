#include "host/plugins/devices/SessionFeed.h"

#include "host/devices/DeviceHost.h"
#include "host/plugins/devices/SurfaceJson.h"
#include "host/render/KeyParts.h"

namespace qd {
namespace {

/// In base64, this leaves a third of a message free.
constexpr qsizetype maxInlineBytes = 128 * 1024;

/// A key that covers several cells is drawn whole, and cut up.
KeyPictures::Wanted wantedAt(QPoint cell, const Screenful& shown, const KeyImageFormat& format)
{
    const QSize one = format.picture.quarterTurns % 2 == 0 ? format.pixels : format.pixels.transposed();
    const auto key =
        std::ranges::find_if(shown.keys, [&](const KeyView& each) { return each.cells.contains(cell); });
    if (key == shown.keys.end())
        return {{}, one, format.picture, KeyPictures::Content::Nothing};
    const QPoint within = cell - key->cells.topLeft();
    return {key->face,
            {one.width() * key->cells.width(), one.height() * key->cells.height()},
            format.picture,
            KeyPictures::Content::Key,
            {QPoint(one.width() * within.x(), one.height() * within.y()), one}};
}

QStringList keyIdsOf(const Screenful& shown)
{
    QStringList ids;
    for (const KeyView& key : shown.keys)
        ids << key.id;
    return ids;
}

} // namespace

SessionFeed::SessionFeed(Link& link, AssetSender& assets, const Surface& surface, QString sessionId,
                         SessionTerms terms)
    : m_link(link)
    , m_assets(assets)
    , m_surface(surface)
    , m_sessionId(std::move(sessionId))
    , m_terms(std::move(terms))
    , m_pageId(surface.view().pageId())
{
    if (m_terms.layout.keyImages)
        m_cells.resize(qsizetype{m_terms.layout.largest.width()} * m_terms.layout.largest.height());
    const auto changed = [this] {
        if (std::exchange(m_pageId, m_surface.view().pageId()) != m_surface.view().pageId())
            m_screenfulIndex = 0;
        m_isOwed = true;
        update();
    };
    connect(&surface, &Surface::viewChanged, this, changed);
    connect(&surface, &Surface::keysChanged, this, changed);
}

QList<Target> SessionFeed::targetsIn(const Screenful& shown) const
{
    return qd::targetsIn(shown, m_terms.layout.keyImages.has_value());
}

bool SessionFeed::deviceHasKeysOf(const Screenful& shown, qint64 revision) const
{
    return m_sentKeyIds == keyIdsOf(shown) && (revision == 0 || revision >= m_firstRevisionWithThem);
}

void SessionFeed::start()
{
    m_isBusy = false;
    update();
}

void SessionFeed::showMore()
{
    ++m_screenfulIndex;
    m_isOwed = true;
    update();
}

void SessionFeed::update()
{
    if (m_isBusy || m_rest.isPending() || !std::exchange(m_isOwed, false))
        return;
    const Screenful shown = screenful();
    Json surface = surfaceJson(m_surface.view(), m_surface.profile().id, shown.grid, targetsIn(shown),
                               m_terms.layoutReference);
    if (surface != m_sentSurface) {
        m_sentSurface = surface;
        surface["revision"] = ++m_revision;
        if (const QStringList ids = keyIdsOf(shown); std::exchange(m_sentKeyIds, ids) != ids)
            m_firstRevisionWithThem = m_revision;
        m_steps.push_back(pushing("session.surface", "surface", std::move(surface)));
    }
    refreshCells(shown);
    QList<Json> entries;
    QList<KeyPictures::Wanted> wanted;
    // Pictures stay in memory until the plugin takes them, so a very large grid comes in instalments.
    qint64 pixelsLeft = 500'000;
    for (qsizetype index = 0; index < m_cells.size(); ++index) {
        Cell& cell = m_cells[index];
        if (cell.sentRevision == cell.revision)
            continue;
        if (pixelsLeft <= 0) {
            m_isOwed = true;
            break;
        }
        const QSize pixels = m_terms.layout.keyImages->pixels;
        pixelsLeft -= qint64{pixels.width()} * pixels.height();
        cell.sentRevision = cell.revision;
        entries << entryFor(index);
        wanted << cell.wanted;
    }
    if (m_steps.empty() && wanted.isEmpty())
        return;
    m_isBusy = true;
    const Duration period = std::chrono::ceil<Duration>(1'000'000us / m_terms.layout.updatesPerSecond);
    m_rest = m_link.services.clock.after(period, [this] { update(); });
    if (wanted.isEmpty())
        return takeNextStep();
    // The surface waits for its pictures, so that a key does not do one thing while it shows another.
    m_link.services.devices.pictures().draw(
        std::move(wanted),
        [self = QPointer(this), entries](const Result<QByteArrayList>& pictures) {
            if (!self)
                return;
            self->queueKeyImages(entries, *pictures);
            self->takeNextStep();
        },
        m_drawing.get_token());
}

void SessionFeed::refreshCells(const Screenful& shown)
{
    for (int index = 0; Cell & cell : m_cells) {
        const QPoint place(index % shown.grid.width(), index / shown.grid.width());
        ++index;
        if (auto wanted = wantedAt(place, shown, *m_terms.layout.keyImages); wanted != cell.wanted) {
            cell.wanted = std::move(wanted);
            ++cell.revision;
        }
    }
}

Json SessionFeed::entryFor(qsizetype cellIndex) const
{
    const int columns = m_terms.layout.largest.width();
    return {{"row", cellIndex / columns},
            {"column", cellIndex % columns},
            {"revision", m_cells[cellIndex].revision},
            {"contentType", m_terms.layout.keyImages->contentType()}};
}

std::optional<AssetSender::Asset> SessionFeed::enclose(Json& entry, const QByteArray& picture) const
{
    if (picture.size() <= maxInlineBytes) {
        entry["content"] = picture.toBase64().toStdString();
        return std::nullopt;
    }
    const QString id = m_assets.newId();
    entry["transferId"] = id;
    return AssetSender::Asset{id, "key-image", m_terms.layout.keyImages->contentType(), picture};
}

void SessionFeed::queueKeyImages(QList<Json> entries, const QByteArrayList& pictures)
{
    constexpr qsizetype bytesAroundPicture = 128;
    Json batch = Json::array();
    qsizetype batchBytes = 0;
    const auto flush = [&] {
        if (!batch.empty())
            m_steps.push_back(pushing("session.key-images", "images", std::exchange(batch, Json::array())));
        batchBytes = 0;
    };
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const qsizetype bytes = pictures[index].size() + bytesAroundPicture;
        if (batchBytes + bytes > maxInlineBytes)
            flush();
        batchBytes += bytes;
        const auto asset = enclose(entries[index], pictures[index]);
        batch.push_back(std::move(entries[index]));
        if (asset) {
            flush();
            m_steps.emplace_back(
                [this, asset = *asset](const Callback<>& done) { m_assets.send(asset, done); });
        }
    }
    flush();
}

SessionFeed::Step SessionFeed::pushing(const char* operation, const char* member, Json content) const
{
    PluginCall call{"device-provider", operation, {{"sessionId", m_sessionId}, {member, std::move(content)}}};
    return [this, call = std::move(call)](const Callback<>& done) mutable {
        m_link.call(std::move(call),
                    [done](const Result<Json>& answer) { done(answer.map([](const Json&) {})); });
    };
}

void SessionFeed::takeNextStep()
{
    if (m_steps.empty())
        return start();
    const Step step = std::move(m_steps.front());
    m_steps.pop_front();
    step([this, self = QPointer(this)](const Result<>& taken) {
        if (!self)
            return;
        if (!taken) {
            // There is no telling what it has now, so it gets everything again.
            m_link.warn(Text::tr("A device could not be updated. %1").arg(taken.error().message));
            m_steps.clear();
            m_sentSurface = {};
            m_sentKeyIds.clear();
            for (Cell& cell : m_cells)
                cell.sentRevision = 0;
            m_isOwed = true;
            m_rest = m_link.services.clock.after(retryDelay, [this] { update(); });
        }
        takeNextStep();
    });
}

void SessionFeed::drawForFetch(const KeyPictures::Wanted& wanted, const Callback<Json>& done,
                               const std::function<void(const QByteArray&)>& drawn)
{
    constexpr int maxBeingDrawn = 256;
    if (m_fetchesBeingDrawn == maxBeingDrawn || m_assets.isFull())
        return done(fail(Fault::Unavailable, Text::tr("Too many pictures are on their way to the plugin.")));
    ++m_fetchesBeingDrawn;
    m_link.services.devices.pictures().draw(
        {wanted},
        [self = QPointer(this), done, drawn](const Result<QByteArrayList>& pictures) {
            if (!self)
                return done(Json());
            --self->m_fetchesBeingDrawn;
            drawn(pictures->first());
        },
        m_drawing.get_token());
}

void SessionFeed::fetchIcon(const std::function<bool(const KeyView&)>& isWanted, int side,
                            const QString& knownTag, const Callback<Json>& done)
{
    const Screenful shown = screenful();
    const auto key = std::ranges::find_if(shown.keys, isWanted);
    if (key == shown.keys.end() || iconIdOf(key->face).isEmpty())
        return done(Json());
    // Without the rest of the key, so that a new label does not have it drawn again.
    const Look look = lookAsDrawn(key->face);
    const KeyFace icon{.look = {.icon = look.icon, .foreground = look.foreground},
                       .picturePath = key->face.picturePath};
    side = std::clamp(side, 1, largestIconSide);
    drawForFetch({icon, {side, side}, {PictureFormat::Encoding::Png}, KeyPictures::Content::Icon}, done,
                 [this, knownTag, done](const QByteArray& png) {
                     const QString tag = contentHashOf(png);
                     Json result{{"contentType", "image/png"},
                                 {"eTag", tag},
                                 {"byteLength", png.size()},
                                 {"notModified", tag == knownTag}};
                     if (tag == knownTag)
                         return done(result);
                     const QString id = m_assets.newId();
                     result.update({{"contentHash", tag}, {"transferId", id}});
                     done(result);
                     m_assets.send({id, "icon", "image/png", png});
                 });
}

void SessionFeed::fetchKeyImage(QPoint cell, const Callback<Json>& done)
{
    const QSize grid = m_terms.layout.largest;
    if (m_cells.isEmpty() || !QRect({}, grid).contains(cell))
        return done(Json());
    refreshCells(screenful());
    const int index = cell.y() * grid.width() + cell.x();
    drawForFetch(m_cells[index].wanted, done,
                 [this, entry = Json(entryFor(index)), done](const QByteArray& picture) {
                     Json result = entry;
                     const auto asset = enclose(result, picture);
                     done(result);
                     if (asset)
                         m_assets.send(*asset);
                 });
}

} // namespace qd
