#include "host/devices/browser/ScreenFeed.h"

#include "host/surfaces/KeyViews.h"

#include <QPointer>
#include <QtEndian>

namespace qd {
namespace {

Json toJson(const QRect& area)
{
    return Json::array({area.x(), area.y(), area.width(), area.height()});
}

Json toJson(const QList<Destination>& destinations)
{
    Json list = Json::array();
    for (const Destination& each : destinations)
        list.push_back({{"id", each.pageId}, {"name", each.name}});
    return list;
}

Json pageJson(const PageView& view, QSize pixels)
{
    const ScreenLayout layout(view.grid, pixels);
    // In the order in which a screen reader should meet them.
    std::map<std::pair<int, int>, QString> idsByPlace;
    for (const KeyView& key : view.keys) {
        const QRect area = layout.areaOf(key.cells);
        idsByPlace[{area.y(), area.x()}] = key.id;
    }
    Json ids = Json::array();
    for (const auto& entry : idsByPlace)
        ids.push_back(entry.second);
    return {{"width", pixels.width()},
            {"height", pixels.height()},
            {"keyIds", ids},
            {"pages", toJson(view.pages)},
            {"pageIndex", view.pageIndex},
            {"profiles", toJson(view.profiles)},
            {"profileIndex", view.profileIndex}};
}

/// Nothing of a key's steps goes out, not even why they failed, which may name a path or an address.
Json keyJson(const KeyView& key, const QRect& area)
{
    const KeyFace& face = key.face;
    const QString label = face.look.label.isEmpty() ? key.name : face.look.label;
    Json json{{"id", key.id},
              {"area", toJson(area)},
              {"label", label.isEmpty()                           ? nameForKeyAt(key.cells)
                        : label == key.name || key.name.isEmpty() ? label
                                                                  : key.name + ", " + label},
              {"state", face.isUnavailable ? "unavailable"
                        : face.hasFailed   ? "failed"
                        : face.isLit       ? "on"
                                           : ""}};
    if (face.slider) {
        const Slider& range = face.slider->range;
        json["slider"] = {{"min", range.min},
                          {"max", range.max},
                          {"step", range.step},
                          {"value", face.slider->value.value_or(range.min)},
                          {"takesPresses", key.takesPresses}};
    }
    return json;
}

/// The length of its JSON in four little-endian bytes, that JSON, and the pictures of its keys in their
/// order.
QByteArray toUpdate(Json head, const QByteArrayList& pictures)
{
    for (std::size_t index = 0; const QByteArray& picture : pictures)
        head["keys"][index++]["bytes"] = picture.size();
    const std::string text = head.dump();
    QByteArray update(4, 0);
    qToLittleEndian(static_cast<quint32>(text.size()), update.data());
    update.append(text);
    for (const QByteArray& picture : pictures)
        update += picture;
    return update;
}

} // namespace

ScreenFeed::ScreenFeed(const Surface& surface, KeyPictures& pictures, const LockWatch& lock, Send send)
    : m_surface(surface)
    , m_pictures(pictures)
    , m_lock(lock)
    , m_send(std::move(send))
{
    connect(&surface, &Surface::viewChanged, this, [this] {
        m_hasNewPage = true;
        update();
    });
    connect(&surface, &Surface::keysChanged, this, [this](const QList<KeyView>& keys) {
        for (const KeyView& key : keys)
            m_staleIds << key.id;
        update();
    });
    connect(&lock, &LockWatch::changed, this, [this] {
        m_draggedValues.clear();
        m_hasNewPage = true;
        update();
    });
}

void ScreenFeed::resize(QSize pixels)
{
    m_pixels = pixels;
    m_hasNewPage = true;
    update();
}

void ScreenFeed::noteDrawn()
{
    if (m_state != State::Sent)
        return;
    m_state = State::Idle;
    update();
}

double ScreenFeed::drag(const KeyView& slider, QPointF share)
{
    const Slider range = place(slider, {m_surface.view().grid, m_pixels}).key.face.slider->range;
    const double value = m_draggedValues[slider.id] = sliderValueAt(range, {1, 1}, share);
    m_staleIds << slider.id;
    update();
    return value;
}

void ScreenFeed::letGo(const QString& widgetId)
{
    if (!m_draggedValues.remove(widgetId))
        return;
    m_staleIds << widgetId;
    update();
}

ScreenFeed::Placed ScreenFeed::place(const KeyView& key, const ScreenLayout& layout) const
{
    Placed placed{key, layout.areaOf(key.cells)};
    if (std::optional<SliderFace>& slider = placed.key.face.slider) {
        slider->range.isVertical ^= layout.isTurned() && key.cells.width() != key.cells.height();
        if (const auto dragged = m_draggedValues.find(key.id); dragged != m_draggedValues.end())
            slider->value = *dragged;
    }
    return placed;
}

void ScreenFeed::update()
{
    if (m_state != State::Idle || m_pixels.isEmpty() || (!m_hasNewPage && m_staleIds.isEmpty()))
        return;
    const PageView& view = m_surface.view();
    Json head{{"keys", Json::array()}, {"isLocked", m_lock.barsPresses()}};
    const QSet<QString> staleIds = std::exchange(m_staleIds, {});
    const bool hasNewPage = std::exchange(m_hasNewPage, false);
    if (hasNewPage) {
        if (Json page = pageJson(view, m_pixels); page != m_sentPage)
            head["page"] = m_sentPage = std::move(page);
        m_sentKeys.removeIf([this](const auto& sent) { return !m_surface.key(sent.key()); });
    }
    const ScreenLayout layout(view.grid, m_pixels);
    QList<KeyPictures::Wanted> wanted;
    for (const KeyView& key : view.keys) {
        if (!hasNewPage && !staleIds.contains(key.id))
            continue;
        Placed placed = place(key, layout);
        if (Placed& sent = m_sentKeys[key.id]; sent != placed) {
            head["keys"].push_back(keyJson(placed.key, placed.area));
            wanted.append({placed.key.face, placed.area.size()});
            sent = std::move(placed);
        }
    }
    if (std::exchange(m_sentLock, m_lock.barsPresses()) == m_lock.barsPresses() && wanted.isEmpty() &&
        !head.contains("page"))
        return;
    m_state = State::Drawing;
    m_pictures.draw(
        std::move(wanted),
        [self = QPointer(this), head = std::move(head)](const Result<QByteArrayList>& pictures) {
            if (!self)
                return;
            self->m_state = State::Sent;
            self->m_send(toUpdate(head, *pictures));
        },
        m_drawing.get_token());
}

} // namespace qd
