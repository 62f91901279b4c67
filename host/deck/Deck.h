#pragma once

#include "host/deck/Automations.h"
#include "host/deck/ShardedMap.h"
#include "host/deck/Widget.h"

#include <QMap>
#include <QSet>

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

constexpr Grid usualGrid{.cols = 4, .rows = 3, .gapX = 8, .gapY = 8, .usableW = 1280, .usableH = 800};

struct Page {
    QString id;
    QString name;
    QList<WidgetPtr> widgets;
    /// The page is shown while one of these is in front.
    QStringList applications;
};

using PagePtr = std::shared_ptr<const Page>;

struct Profile {
    QString id;
    QString name;
    Grid grid;
    QList<PagePtr> pages;
};

/// The deck and its automations are two documents, each with a count of its saved changes.
enum class Document { Deck, Automations };

struct Revisions {
    qint64 deck = 1;
    qint64 automations = 0;

    qint64 of(Document document) const { return document == Document::Deck ? deck : automations; }

    bool operator==(const Revisions&) const = default;
};

/// The whole deck with its automations, as an immutable value.
///
/// An edit returns a new deck that shares every page and widget it left alone. So an edit costs what it
/// changes, and comparing pointers tells what changed. There is always a profile, and a page in each.
class Deck {
public:
    static constexpr int oldestSchema = 2;
    static constexpr int usualSchema = 4;
    static constexpr int newestSchema = 6;
    static constexpr int maxGridSpan = 24;
    static constexpr int maxGap = 200;
    static constexpr qsizetype maxApplications = 32; ///< Of one page.
    static constexpr qsizetype maxWidgets = 50'000;
    static constexpr qsizetype maxPages = 10'000;

    struct Entry {
        WidgetPtr widget;
        QString pageId;
    };

    static Result<Deck> assemble(QList<Profile> profiles) { return Deck().withProfiles(std::move(profiles)); }

    const Revisions& revisions() const { return m_revisions; }
    qint64 rev() const { return m_revisions.deck; }
    int schema() const { return m_schema; }
    const QList<Profile>& profiles() const { return m_profiles; }
    const Automations& automations() const { return *m_automations; }
    const Page& firstPage() const { return *m_profiles.first().pages.first(); }
    qsizetype widgetCount() const { return m_widgets.size(); }
    /// Of all its widgets, as `weightOf` has it.
    qint64 weight() const { return m_weight; }
    qsizetype pageCount() const { return m_pages.size(); }

    /// Each is null for an unknown id.
    const Entry* findWidget(const QString& widgetId) const { return m_widgets.find(widgetId); }
    const Page* findPage(const QString& pageId) const;
    PagePtr sharePage(const QString& pageId) const;
    const Profile* findProfile(const QString& profileId) const;
    const Profile& profileOf(const Page& page) const;

    QList<PagePtr> allPages() const;
    QList<const Page*> pagesNotSharedWith(const Deck& other) const;
    /// In the order of their ids. Costs nothing for the widgets that have no such topic.
    QList<WidgetPtr> widgetsUnder(const QString& topic) const;

    /// The lowest free `widget-N`.
    QString nextWidgetId() const;

    /// Checks that ids are unique and that no profile is without a page.
    [[nodiscard]] Result<Deck> withProfiles(QList<Profile> profiles) const;
    /// Puts the widget last on an existing page, replacing any with its id. Placement is not checked.
    [[nodiscard]] Deck withWidget(const QString& pageId, const WidgetPtr& widget) const;
    [[nodiscard]] Deck withoutWidget(const QString& widgetId) const;
    [[nodiscard]] Deck withAutomations(Automations automations) const;
    [[nodiscard]] Deck withRevisions(const Revisions& revisions) const;
    /// The schema never falls, and also rises with any widget that needs it.
    [[nodiscard]] Deck withSchemaAtLeast(int schema) const;

private:
    struct PagePlace {
        qsizetype profile = 0;
        qsizetype page = 0;
    };

    Deck() = default;
    Result<> indexPages();
    Page& detachPage(const QString& pageId);
    void index(const WidgetPtr& widget, const QString& pageId);
    void unindex(const QString& widgetId);
    void retopic(const QString& widgetId, const QStringList& topics);
    void skipTakenNumbers();

    Revisions m_revisions;
    int m_schema = usualSchema;
    QList<Profile> m_profiles;
    std::shared_ptr<const Automations> m_automations = std::make_shared<Automations>();
    QHash<QString, PagePlace> m_pages;
    ShardedMap<Entry> m_widgets;
    QMap<QString, QSet<QString>> m_idsByTopic;
    qint64 m_lowestFreeNumber = 1;
    qint64 m_weight = 0;
};

Error noSuchWidget(const Deck& deck, const QString& widgetId);
Error noSuchProfile(const Deck& deck, const QString& profileId);
Error noSuchPage(const Deck& deck, const QString& pageId);

} // namespace qd
