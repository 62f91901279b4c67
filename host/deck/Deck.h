#pragma once

#include "host/deck/ShardedMap.h"
#include "host/deck/Widget.h"

namespace qd {

struct Grid {
    int cols = 0;
    int rows = 0;
    int gapX = 0;
    int gapY = 0;
    int usableW = 0;
    int usableH = 0;

    QRect cells() const { return {0, 0, cols, rows}; }
    bool operator==(const Grid&) const = default;
};

struct Page {
    QString id;
    QString name;
    QList<WidgetPtr> widgets;
};

using PagePtr = std::shared_ptr<const Page>;

struct Profile {
    QString id;
    QString name;
    Grid grid;
    QList<PagePtr> pages;
};

/// The whole deck, as an immutable value.
///
/// An edit returns a new deck that shares every page and widget it left alone. So an edit costs what it
/// changes, and comparing pointers tells what changed. There is always a profile, and a page in each.
class Deck {
public:
    static constexpr int schema = 4;
    static constexpr int maxGridSpan = 24;
    static constexpr qsizetype maxWidgets = 50'000;

    struct Entry {
        WidgetPtr widget;
        QString pageId;
    };

    /// Checks that ids are unique and that no profile is without a page.
    static Result<Deck> assemble(qint64 rev, QList<Profile> profiles);

    qint64 rev() const { return m_rev; }
    const QList<Profile>& profiles() const { return m_profiles; }
    const Page& firstPage() const { return *m_profiles.first().pages.first(); }
    qsizetype widgetCount() const { return m_widgets.size(); }

    /// Both are null for an unknown id.
    const Entry* findWidget(const QString& widgetId) const { return m_widgets.find(widgetId); }
    const Page* findPage(const QString& pageId) const;
    const Profile& profileOf(const Page& page) const;

    QList<PagePtr> allPages() const;

    /// The lowest free `widget-N`.
    QString nextWidgetId() const;

    /// Puts the widget last on an existing page, replacing any with its id. Placement is not checked.
    [[nodiscard]] Deck withWidget(const QString& pageId, const WidgetPtr& widget) const;
    [[nodiscard]] Deck withoutWidget(const QString& widgetId) const;
    [[nodiscard]] Deck withRev(qint64 rev) const;

private:
    struct PagePlace {
        qsizetype profile = 0;
        qsizetype page = 0;
    };

    Deck() = default;
    Page& detachPage(const QString& pageId);
    void skipTakenNumbers();

    qint64 m_rev = 0;
    QList<Profile> m_profiles;
    QHash<QString, PagePlace> m_pages;
    ShardedMap<Entry> m_widgets;
    qint64 m_lowestFreeNumber = 1;
};

Error noSuchWidget(const Deck& deck, const QString& widgetId);

} // namespace qd
