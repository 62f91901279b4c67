#pragma once

#include "host/builtins/obs/ObsActions.h"
#include "host/catalogue/BuiltIn.h"
#include "host/runtime/Engine.h"

namespace qd {

/// Controls OBS Studio and tells what it is doing.
class Obs final : public BuiltIn {
public:
    Obs(ObsConnection& connection, Catalogue& catalogue, DeckEditor& editor, Engine& engine,
        const Clock& clock);

    void run(ActionCall call, ActionCallback done) override
    {
        m_actions.run(std::move(call), stateless(done));
    }
    Result<> foresee(const ActionCall& call) const override;
    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;

    QList<VariableSpec> variables() const override;
    MaybeValue read(const QString& name) const override;
    bool knows(const QString& name) const override { return read(name).has_value(); }
    Text doubt(const QString& name) const override;
    std::optional<Duration> steadyFor(const QString& name) const override;
    void awaken(const std::function<void()>& ready) const override { m_connection.awaken(ready); }
    void noteWatches() const override;

private:
    bool isWanted() const;
    void noteState(const ObsState* earlier);
    void followRenaming(const ObsRenaming& renaming);
    void refreshVariables();

    ObsConnection& m_connection;
    Catalogue& m_catalogue;
    DeckEditor& m_editor;
    Engine& m_engine;
    const Clock& m_clock;
    ObsActions m_actions{m_connection};
    int m_unsavedRenamings = 0;
    mutable NextTurn m_wantCheck{[this] { m_connection.want(this, isWanted()); }};
    NextTurn m_refresh{[this] { refreshVariables(); }};
    QObject m_context;
};

} // namespace qd
