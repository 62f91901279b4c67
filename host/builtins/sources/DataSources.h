#pragma once

#include "host/base/NextTurn.h"
#include "host/builtins/sources/Feed.h"
#include "host/builtins/sources/SourceList.h"
#include "host/catalogue/BuiltIn.h"
#include "host/catalogue/SourceUse.h"
#include "host/catalogue/Variables.h"
#include "host/editing/DeckEditor.h"

#include <list>

namespace qd {

/// `src.*`: the fields of the user's data sources.
class DataSources final : public QObject, public BuiltIn, public std::enable_shared_from_this<DataSources> {
public:
    static constexpr std::size_t maxFeeds = 256;
    /// Of one source within its interval, so that previews cannot use up what its server allows.
    static constexpr qsizetype maxUnfollowedFeeds = 64;

    struct Services {
        Catalogue& catalogue;
        Variables& variables;
        const DeckEditor& editor;
        SecretStore& secrets;
        Database& database;
        WebClient& web;
        Clock& clock;
    };

    explicit DataSources(const Services& services);

    SourceList& list() { return m_list; }
    /// Reads a definition that need not be saved.
    void test(SourceReader::Query query, const Callback<SourceReading>& done);

    void run(ActionCall call, ActionCallback done) override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;
    QList<VariableSpec> variables() const override;
    MaybeValue read(const QString& name) const override;
    MaybeValue readToShow(const QString& name) const override;
    bool knows(const QString& name) const override;
    Text doubt(const QString& name) const override;
    void fetch(const QStringList& names, const std::function<void()>& ready) const override;
    void noteWatches() const override { m_watchNews.request(); }

private:
    /// By prefix. Whoever waits for one may open others, so a loop that can end a wait goes over a copy.
    using Feeds = std::map<QString, std::shared_ptr<Feed>>;

    /// Fails for a source, a key or a field that does not exist.
    Result<SourceUse> useOf(const QString& name) const;
    /// Null if there is none yet.
    Feed* findFeed(const QString& name) const;
    /// Null if there can be none.
    Feed* openFeed(const QString& name, bool isFollowed) const;
    bool hasRoomForUnfollowed(const QString& sourceId) const;
    void followWatches();
    void followDefinitions();
    void followSecret(const QString& slotId);

    Services m_services;
    SourceList m_list;
    mutable SourceReader m_reader;
    mutable Feeds m_feeds;
    std::list<std::shared_ptr<void>> m_tests;
    bool m_isAnyNamedByKey = false;
    mutable NextTurn m_watchNews{[this] { followWatches(); }};
};

} // namespace qd
