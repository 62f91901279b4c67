#pragma once

#include "tests/support/McpCaller.h"
#include "tests/support/TestHost.h"

namespace qd::test {

/// A host, an agent to build its deck, and a person who answers the agent's prompts.
class Rig : public TestHost {
public:
    explicit Rig(HostOptions options = withWindow(), bool hasAgent = true)
        : TestHost(std::move(options))
        , agent(*this, hasAgent ? newAgentToken() : Token())
    {
    }
    ~Rig() { stop(); }
    Q_DISABLE_COPY_MOVE(Rig)

    struct Written : ToolOutcome {
        std::optional<ChangeQuestion> question;
    };
    /// Makes the write, and gives this answer if it asks.
    Written write(const char* tool, const Json& arguments, bool allows);

    // Each of these allows whatever it asks, and must succeed.
    /// Returns the widget's id.
    QString add(const Json& widget);
    void automate(const QList<Json>& automations);
    /// What is saved.
    Deck deck()
    {
        return onHost([](Host& host) { return host.editor().deck(); });
    }
    /// Null for an unknown id.
    Json savedWidget(const QString& id);
    /// Puts a widget on the first page as the person at the desktop, whom the guard does not check.
    void plant(const Json& widget);

    /// As the person at the desktop.
    void beginUndo();
    /// Starts a press, and leaves the answer to be read later.
    std::unique_ptr<HttpClient> beginPress(const QString& widgetId, const Json& body = {}) const;
    /// Adds a key with these blocks and presses it. Returns why that failed; empty if it did not.
    QString run(const QList<Json>& blocks);
    /// Waits for a variable to have this value.
    bool becomes(const char* name, const Json& value) const;

    /// Follows the window's surface as a window would, from now on.
    void show();
    /// Lets a frame pass, and returns what the surface last sent for this key.
    KeyView shown(const QString& widgetId);
    /// How many times keys have been sent anew.
    int redraws();

    McpCaller agent;

private:
    QHash<QString, KeyView> m_keys; ///< Both are touched on the host's thread only.
    int m_redraws = 0;
};

} // namespace qd::test
