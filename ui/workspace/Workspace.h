#pragma once

#include "host/base/Notice.h"
#include "host/editing/Lighting.h"
#include "host/workbench/Workbench.h"
#include "ui/theme/Banner.h"
#include "ui/workspace/Commands.h"

#include <QPointer>

namespace qd {

class Workspace;

/// A request for the host, which one of its methods sends. A failure that nobody is left to hear becomes a
/// notice.
template <typename T>
class [[nodiscard]] HostRequest {
public:
    using Job = std::function<void(Workbench&, const Callback<T>&)>;

    HostRequest(Workspace& workspace, Job job) : m_workspace(workspace), m_job(std::move(job)) {}

    /// `done` runs on the window's thread, unless `context` is gone by then.
    void always(QObject* context, Callback<T> done) const;
    /// `show` gets the value.
    template <typename Show>
    void then(QObject* context, Show show) const;
    void send() const { always(nullptr, {}); }

private:
    Workspace& m_workspace;
    Job m_job;
};

/// What every part of the editor shares: the host's state as it was last sent, and the way to ask for
/// changes.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// The subject of a notice that only answers what the person has just done. It goes by itself.
    static inline const QString passingNews = "passing";

    Workspace(Clock& clock, const QString& dataFolder);

    Clock& clock() const { return m_clock; }
    Preferences& preferences() { return m_preferences; }
    Commands& commands() { return m_commands; }
    const Pictures& pictures() const { return m_pictures; }

    // These are known once the window is connected to the host.
    const Deck& deck() const { return *m_deck; }
    const PageView& view() const { return m_view; }
    /// The one in view, or the first while a plugin's profile is.
    const Page& page() const;
    const Profile& profile() const { return deck().profileOf(page()); }
    const QList<ProviderInfo>& providers() const { return m_providers; }
    /// Null for one that is not known.
    const ActionSpec* action(const QString& providerId, const QString& actionId) const;
    QList<SourceSpec> sources() const;
    /// Null for one that is not defined.
    const SourceSpec* source(const QString& id) const;
    /// Safe on any thread.
    ActionLookup actionLookup() const;
    bool hasSecret(const SecretSlot& slot) const { return m_filledSlotIds.contains(slot.id); }

    /// They are kept up to date only while somebody wants them.
    void wantVariables(const QObject* who, bool isWanted);
    const QList<LiveVariable>& variables() const { return m_variables; }
    Scope scope() const;

    /// Calls a method of the workbench, on the host's thread.
    template <typename Method, typename... Given>
    auto ask(Method method, const Given&... given)
    {
        using T = decltype(answerOf(method));
        return HostRequest<typename T::value_type>(
            *this, [method, given...](Workbench& host, const auto& done) { (host.*method)(done, given...); });
    }
    void tell(const std::function<void(Workbench&)>& job) { emit asked(job); }

    // Each of these first saves whatever is half typed.
    HostRequest<Deck> write(const Write& request);
    HostRequest<Deck> edit(DeckEdit change) { return write({.edit = std::move(change)}); }
    /// An undo or a redo, after which the page that it changed is shown.
    void step(Document document, WriteKind kind);
    void turnTo(const QString& pageId);
    void turnBy(qsizetype pages);

    void report(const Error& error, bool isPassing = false)
    {
        emit noticed({Notice::Level::Error, error.message, isPassing ? passingNews : QString()}, {});
    }

    // What the host sends.
    void takeNews(const DeckNews& news);
    void takeView(const PageView& view);
    void takeKeys(const QList<KeyView>& keys);
    void takeProviders(const QList<ProviderInfo>& providers);
    void takeSecrets(const QSet<QString>& filledSlotIds);
    void takeVariables(const QList<LiveVariable>& variables);

signals:
    /// The only way to the host: the job runs on its thread.
    void asked(const std::function<void(qd::Workbench&)>& job);

    void deckChanged(const qd::DeckNews& news);
    void viewChanged(const qd::PageView& view);
    void keysChanged(const QList<qd::KeyView>& keys);
    void providersChanged();
    void secretsChanged();
    void variablesChanged();
    void statusesChanged(const QHash<QString, qd::AutomationStatus>& byAutomationId);
    void problemsChanged(const QList<qd::Problem>& problems);

    /// Whoever has half-typed text saves it now.
    void settling();
    void noticed(const qd::Notice& notice, const qd::Remedy& remedy);
    /// The window opens this key or automation for editing.
    void revealRequested(const qd::Owner& owner);
    void problemsRequested();

private:
    template <typename Outcome, typename... Parameters>
    static Outcome answerOf(void (Workbench::*)(const std::function<void(const Outcome&)>&, Parameters...));
    template <typename Outcome, typename... Parameters>
    static Outcome answerOf(void (Workbench::*)(const std::function<void(const Outcome&)>&, Parameters...)
                                const);

    Clock& m_clock;
    Preferences m_preferences;
    Commands m_commands;
    Pictures m_pictures;
    std::optional<Deck> m_deck;
    PageView m_view;
    QList<ProviderInfo> m_providers;
    QSet<QString> m_filledSlotIds;
    QList<LiveVariable> m_variables;
    QSet<const QObject*> m_wantingVariables;
};

template <typename T>
void HostRequest<T>::always(QObject* context, Callback<T> done) const
{
    Workspace& workspace = m_workspace;
    const auto deliver = [&workspace, context = QPointer(context),
                          done = std::move(done)](const Result<T>& outcome) {
        if (context) {
            done(outcome);
        } else if (!outcome) {
            workspace.report(outcome.error());
        }
    };
    workspace.tell([&workspace, deliver, job = m_job](Workbench& host) {
        job(host, [&workspace, deliver](const Result<T>& outcome) {
            QMetaObject::invokeMethod(&workspace, [deliver, outcome] { deliver(outcome); });
        });
    });
}

template <typename T>
template <typename Show>
void HostRequest<T>::then(QObject* context, Show show) const
{
    always(context, [&workspace = m_workspace, show](const Result<T>& outcome) {
        if (!outcome.map(show))
            workspace.report(outcome.error());
    });
}

} // namespace qd
