#include "ui/editor/Selection.h"

#include "host/deck/Changes.h"
#include "host/deck/Layout.h"
#include "host/deck/WidgetJson.h"
#include "host/editing/FormParts.h"
#include "ui/flows/Steps.h"

#include <QClipboard>
#include <QGuiApplication>

namespace qd {
namespace {

/// One widget, a list of them, or anything that has `widgets`, such as a page.
Result<QList<Json>> keysInText(const QString& text)
{
    const auto read = [](const Field& json) {
        const bool isOne = json.json().is_object() && !json["widgets"];
        QList<Json> keys;
        for (const Field& key :
             isOne ? std::vector{json} : (json.json().is_array() ? json : json["widgets"]).items())
            keys << key.object();
        return keys;
    };
    constexpr qsizetype mostKeys = Deck::maxGridSpan * Deck::maxGridSpan;
    Result<QList<Json>> keys = readJsonText<QList<Json>>(text.toUtf8(), maxDeckJsonDepth, read);
    if (!keys || keys->isEmpty() || keys->size() > mostKeys)
        return fail(Fault::Invalid, Text::tr("The clipboard holds no keys. Copy some first."));
    return keys;
}

QList<Json> keysWithIds(const Deck& deck, const QStringList& ids)
{
    QList<Json> keys;
    for (const QString& id : ids) {
        if (const Deck::Entry* entry = deck.findWidget(id))
            keys << Json::parse(entry->widget.stored());
    }
    return keys;
}

Json withStep(Json key, const Json& block, const ActionLookup& lookUp)
{
    const WidgetPtr earlier = readKeyPart(key).value();
    const Gesture gesture = earlier->isHeld() ? Gesture::HoldStart : Gesture::ShortPress;
    const Flow* flow = earlier->slider ? earlier->flowFor(OnSlide{}) : earlier->flowFor(gesture);
    if (!flow) {
        const Json press{{"gesture", gestureNames.at(static_cast<std::size_t>(gesture))}};
        key["flows"].push_back({{"trigger", earlier->slider ? Json{{"value", Json::object()}} : press}});
    }
    key["flows"][flow ? flow - earlier->flows.data() : earlier->flows.size()]["blocks"].push_back(block);
    return readKeyPart(key)
        .map(
            [&](const WidgetPtr& widget) { return withPartsFromAction(key, *widget, earlier.get(), lookUp); })
        .value_or(key);
}

} // namespace

Selection::Selection(Workspace& workspace) : m_workspace(workspace), m_pageId(workspace.page().id)
{
    connect(&workspace, &Workspace::deckChanged, this, &Selection::follow, Qt::QueuedConnection);
    connect(&workspace, &Workspace::viewChanged, this, &Selection::follow, Qt::QueuedConnection);
}

WidgetPtr Selection::keyAt(QPoint cell) const
{
    const QList<WidgetPtr>& widgets = m_workspace.page().widgets;
    const auto found =
        std::ranges::find_if(widgets, [&](const WidgetPtr& widget) { return widget->cells.contains(cell); });
    return found == widgets.end() ? nullptr : *found;
}

/// Queued, so that an open draft has seen the news before it is closed by it.
void Selection::follow()
{
    const Deck& deck = m_workspace.deck();
    if (std::exchange(m_pageId, m_workspace.page().id) != m_pageId) {
        goToFreeCell();
        m_ids = {std::exchange(m_awaitedId, {})};
    }
    QStringList kept = m_ids;
    kept.removeIf(
        [&](const QString& id) { return !deck.findWidget(id) || deck.findWidget(id)->pageId != m_pageId; });
    const Grid& grid = m_workspace.profile().grid;
    m_cursor = {std::min(m_cursor.x(), grid.cols - 1), std::min(m_cursor.y(), grid.rows - 1)};
    select(kept);
}

void Selection::select(const QStringList& ids)
{
    m_ids = ids;
    const WidgetPtr underCursor = keyAt(m_cursor);
    if (const Deck::Entry* last = m_workspace.deck().findWidget(ids.value(ids.size() - 1));
        last && !(underCursor && ids.contains(underCursor->id)))
        m_cursor = last->widget->cells.topLeft();
    emit changed();
}

void Selection::moveCursor(QPoint cell, bool extends)
{
    m_cursor = cell;
    if (!extends)
        m_ids.clear();
    if (const WidgetPtr key = keyAt(cell); key && !m_ids.contains(key->id))
        m_ids << key->id;
    emit changed();
}

void Selection::toggle(QPoint cell)
{
    m_cursor = cell;
    if (const WidgetPtr key = keyAt(cell); key && !m_ids.removeOne(key->id))
        m_ids << key->id;
    emit changed();
}

void Selection::selectAll()
{
    QStringList ids;
    std::ranges::transform(m_workspace.page().widgets, std::back_inserter(ids), &Widget::id);
    select(ids);
}

void Selection::goToFreeCell()
{
    Widget single;
    single.cells = {0, 0, 1, 1};
    m_cursor = firstFreeCell(m_workspace.profile().grid, m_workspace.page(), single).value_or(QPoint());
    select({});
}

void Selection::reveal(const QString& widgetId)
{
    const Deck::Entry* entry = m_workspace.deck().findWidget(widgetId);
    if (entry && entry->pageId == m_pageId) {
        select({widgetId});
    } else if (entry) {
        m_awaitedId = widgetId;
        m_workspace.turnTo(entry->pageId);
    }
}

void Selection::place(const Placement& placement)
{
    m_workspace.edit([placement](const Deck& deck) { return placeKeys(deck, placement); }).send();
}

void Selection::addKeyWith(const QString& kindKey, QPoint cell)
{
    if (const std::optional<StepKind> kind = stepKind(m_workspace, kindKey))
        return add({newKeyFor(*kind, m_workspace)}, cell, {}, true);
    add({kindKey == slider ? newSlider(m_workspace.deck()) : Json{{"props", {{"label", tr("Key")}}}}}, cell,
        {}, true);
}

void Selection::dropStep(const QString& kindKey, QPoint cell)
{
    const std::optional<StepKind> kind = stepKind(m_workspace, kindKey);
    const WidgetPtr key = keyAt(cell);
    if (!key || !kind)
        return addKeyWith(kindKey, cell);

    const auto addStep = [id = key->id, block = kind->block,
                          lookUp = m_workspace.actionLookup()](const Deck& deck) {
        return changeKeys(deck, {id}, [&](Json& json) { json = withStep(json, block, lookUp); });
    };
    m_workspace.edit(addStep).then(this, [this, id = key->id](const Deck&) {
        select({id});
        emit stepAdded();
    });
}

void Selection::add(const QList<Json>& keys, QPoint cell, Write how, bool hasStep)
{
    how.edit = [keys, cell, pageId = m_pageId](const Deck& deck) {
        return addKeys(deck, pageId, keys, cell);
    };
    add(std::move(how), hasStep);
}

void Selection::add(Write how, bool hasStep)
{
    const auto addedIds = std::make_shared<QStringList>();
    how.edit = [edit = how.edit, addedIds](const Deck& deck) {
        return edit(deck).map([&](const Deck& added) {
            for (const Changes::Placed& placed : changesBetween(deck, added).widgets)
                *addedIds << placed.widget->id;
            return added;
        });
    };
    m_workspace.write(how).always(
        this, [this, addedIds, hasStep, pageId = m_pageId](const Result<Deck>& saved) {
            if (!saved)
                return m_workspace.report(saved.error(), saved.error().fault == Fault::Conflict);
            if (pageId != m_pageId)
                return;
            select(*addedIds);
            if (hasStep)
                emit stepAdded();
        });
}

void Selection::copy()
{
    m_copiedText = QString::fromStdString(Json{{"widgets", keysWithIds(m_workspace.deck(), m_ids)}}.dump(2));
    QGuiApplication::clipboard()->setText(m_copiedText);
}

void Selection::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    const Result<QList<Json>> keys = keysInText(text);
    if (!keys)
        return m_workspace.report(keys.error(), true);
    // What came from anywhere else is an import, and shows what it would launch.
    const bool isOwn = text == m_copiedText;
    add(*keys, m_cursor, {.author = {{}, isOwn ? QString() : tr("Clipboard")}, .isRestoration = isOwn});
}

void Selection::duplicate()
{
    QRect bounds;
    for (const WidgetPtr& widget : m_workspace.page().widgets)
        bounds |= m_ids.contains(widget->id) ? widget->cells : QRect();
    const bool fitsBeside = bounds.right() + bounds.width() < m_workspace.profile().grid.cols;
    const QPoint shift = m_ids.size() == 1 ? QPoint()
                         : fitsBeside      ? QPoint(bounds.width(), 0)
                                           : QPoint(0, bounds.height());
    // Read on the host, after whatever was still being typed has been saved.
    add({.edit = [ids = m_ids, pageId = m_pageId, cell = bounds.topLeft() + shift](const Deck& deck) {
        return addKeys(deck, pageId, keysWithIds(deck, ids), cell);
    }});
}

void Selection::remove()
{
    m_workspace.edit([ids = m_ids](const Deck& deck) { return removeKeys(deck, ids); }).send();
}

} // namespace qd
