#pragma once

#include "host/runtime/Engine.h"
#include "host/surfaces/GestureRecogniser.h"
#include "host/surfaces/PageView.h"

namespace qd {

/// One viewer's connection to the deck: its page goes out, and raw downs, ups and slides come in.
class Surface : public QObject {
    Q_OBJECT

public:
    /// Changes that come faster than this are merged.
    static constexpr Duration frame = 16ms;

    Surface(QString id, Engine& engine, Clock& clock);

    const QString& id() const { return m_id; }
    /// As last announced. It is kept up to date only while the surface is shown.
    const PageView& view() const { return m_view; }
    /// Null unless it is on this page.
    const KeyView* key(const QString& widgetId) const;

    void down(const QString& widgetId);
    void up(const QString& widgetId);
    /// The touch is over, but was no press. A hold ends.
    void cancel(const QString& widgetId);
    void slide(const QString& widgetId, double value);
    void releaseAll() { m_recogniser.releaseAll(); }

    const Page& page() const;
    const Profile& profile() const { return shownDeck().profileOf(page()); }
    /// Any page of any profile, a plugin's too. An unknown id is ignored.
    void turnTo(const QString& pageId);
    /// To the page that it showed before this one.
    void turnBack();
    /// While nobody can see it, it follows no variable and holds no key.
    void setShown(bool isShown);
    void announce();

signals:
    // Only when something visible has changed.
    void viewChanged(const qd::PageView& view);
    void keysChanged(const QList<qd::KeyView>& keys);
    void turned();

private:
    struct Shown {
        WidgetPtr widget;
        Text obstacle;
        QStringList powers;
        QStringList names;
        qsizetype index = 0; ///< Among the view's keys.
        std::unique_ptr<Variables::Watch> watch;
        std::shared_ptr<void> reports;
    };

    /// The user's, or the one of plugins' profiles. Null for an unknown page.
    const Deck* deckWith(const QString& pageId) const;
    const Deck& shownDeck() const;
    void leaveIfGone();
    void recognised(const WidgetPtr& widget, Gesture gesture);
    void onEdit(const Changes& changes);
    void rebuild(bool hasNewOutline);
    void outline(PageView& view) const;
    std::unique_ptr<Variables::Watch> follow(const Shown& shown);
    KeyView currentView(const Shown& shown) const;
    void markStale(const QString& widgetId);
    void redrawStale();

    QString m_id;
    Engine& m_engine;
    GestureRecogniser m_recogniser;
    QString m_pageId;
    QStringList m_earlierPageIds;
    bool m_isShown = false;
    qint64 m_catalogueGeneration = 0; ///< As of the last rebuild.
    std::unordered_map<QString, Shown> m_shown;
    QSet<QString> m_stale;
    PageView m_view;
    /// What edits have outdated since the last frame.
    enum class Owed { Nothing, Keys, Outline } m_owed = Owed::Nothing;
    Throttle m_frames;
    NextTurn m_merger;
};

} // namespace qd
