#pragma once

#include "host/builtins/BuiltIns.h"
#include "host/builtins/sources/SourceReader.h"
#include "host/storage/Backups.h"
#include "host/surfaces/PageFollower.h"
#include "host/transfer/ReadyPages.h"
#include "host/transfer/Transfers.h"
#include "host/workbench/ActivityFeed.h"
#include "host/workbench/DeckFeed.h"
#include "host/workbench/VariableFeed.h"

namespace qd {

/// The document of an entry of the history, just before it and just after.
struct Versions {
    Deck before;
    Deck after;
};

/// What a test or a dry run did.
struct Trial {
    Ending ending;
    QList<Text> lines;
};

/// All that the person's editor can ask of the host. It exists only where there is a window.
class Workbench : public QObject {
    Q_OBJECT

public:
    struct Services {
        DeckEditor& editor;
        Engine& engine;
        SecretStore& secrets;
        Surface& surface;
        BuiltIns& builtIns;
        Transfers& transfers;
        Backups& backups;
        DesktopSession& desktop;
        Clock& clock;
    };

    explicit Workbench(const Services& services);

    DeckFeed& deckFeed() { return m_deckFeed; }
    VariableFeed& variableFeed() { return m_variableFeed; }
    ActivityFeed& activityFeed() { return m_activityFeed; }
    PageFollower& follower() { return m_follower; }
    Surface& surface() const { return m_services.surface; }
    ObsConnection& obs() const { return m_services.builtIns.obs(); }
    /// Emits the present state of the providers and the secrets.
    void announce();

    // Each request takes its callback first, which is how `Workspace::ask` knows what it gives.

    /// The news of the saved deck goes out before `done` is called.
    void write(const Callback<Deck>& done, Write request);
    void history(const Callback<QList<HistoryEntry>>& done, qint64 limit) const;
    void versionsAround(const Callback<Versions>& done, const HistoryEntry& entry);

    void choices(const Callback<QList<Choice>>& done, const QString& providerId,
                 const ChoiceQuery& query) const;
    void openApplications(const Callback<QStringList>& done) const;
    /// Nothing deletes the variable.
    void setVariable(const Callback<>& done, const QString& name, const std::optional<QString>& typed) const;
    void setSecret(const Callback<>& done, const SecretSlot& slot, const QString& secret) const;

    void listSources(const Callback<QList<Source>>& done) const;
    void saveSource(const Callback<>& done, const Source& source, const TextMap& secrets) const;
    void removeSource(const Callback<>& done, const QString& id) const;
    void testSource(const Callback<SourceReading>& done, const Source& source, const TextMap& secrets) const;

    /// Really runs one flow of a key or an automation, as if its trigger had come. It waits for the edits
    /// before it, and refuses unless what is then saved is the part that the person was `shown`.
    void test(const Callback<Trial>& done, const Owner& owner, const Json& shown, std::size_t flowIndex);
    void dryRunAutomation(const Callback<Trial>& done, const QString& automationId) const;

    void makeReadyPage(const Callback<DeckFile>& done, ReadyPage which) const;
    void exportTo(const Callback<QList<Text>>& done, const ExportRequest& request) const;
    void importFrom(const Callback<Imported>& done, const ImportRequest& request);
    /// Takes one first, if asked to.
    void listBackups(const Callback<QList<Backup>>& done, bool takesOne) const;

signals:
    void providersChanged(const QList<qd::ProviderInfo>& providers);
    void secretsChanged(const QSet<QString>& filledSlotIds);

private:
    void sendProviders();
    void sendSecrets();
    void testKey(const WidgetPtr& widget, const Flow& flow, const Callback<>& report) const;
    Callback<> reportingRunsOf(const Owner& owner, const Callback<Trial>& done) const;

    Services m_services;
    DeckFeed m_deckFeed;
    VariableFeed m_variableFeed;
    ActivityFeed m_activityFeed;
    std::unique_ptr<FocusWatcher> m_focus;
    PageFollower m_follower;
    NextTurn m_providerNews{[this] { sendProviders(); }};
    Background m_thread{"versions"};
};

} // namespace qd
