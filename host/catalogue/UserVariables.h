#pragma once

#include "host/catalogue/BuiltIn.h"
#include "host/catalogue/Variables.h"
#include "host/storage/Database.h"

namespace qd {

/// `vars.*`, the only variables that can be written. They are saved shortly after a change, never during one.
class UserVariables final : public BuiltIn {
public:
    static constexpr qsizetype maxCount = 10'000;
    static constexpr qsizetype maxTextLength = 16'384;
    static constexpr qsizetype maxTextLengthInAll = 16'000'000;
    static constexpr Duration saveDelay = 100ms;
    static constexpr Duration retryDelay = 10s;

    /// Adds `vars.` unless it is there.
    static QString fullName(const QString& name);
    /// Refuses a full name that nothing could ever write.
    static Result<> checkName(const QString& name);

    UserVariables(Database& database, Variables& variables, Clock& clock);
    ~UserVariables() override;
    Q_DISABLE_COPY_MOVE(UserVariables)

    Result<> load();

    void choices(const ChoiceQuery& query, const Callback<QList<Choice>>& done) const override;
    QList<VariableSpec> variables() const override;
    MaybeValue read(const QString& name) const override;

    /// What a variable that now has `current` would hold after the write. It keeps its kind.
    static Result<Value> valueAfter(const Assignment& assignment, const MaybeValue& current);
    /// Nothing if it is too large.
    static MaybeValue sumOf(double number, double amount);
    /// What `vars.set` makes of typed text.
    static Value interpret(const QString& typed, const MaybeValue& current);

    Result<> write(const Assignment& assignment);
    /// The name may then take another kind.
    void forget(const QString& name);
    /// `done` follows the sync to disk of every write so far.
    void saveNow(Callback<> done);

private:
    void markChanged(const QString& name);
    void scheduleSave(Duration delay);
    void saveWhenIdle();
    QList<Statement> statementsFor(const QSet<QString>& names) const;

    Database& m_database;
    Variables& m_variables;
    Clock& m_clock;
    QHash<QString, Value> m_values;
    qsizetype m_textLength = 0; ///< Of all values.
    QSet<QString> m_unsaved;
    QSet<QString> m_saving;
    std::vector<Callback<>> m_waiting;
    Timer m_saveTimer;
    bool m_isSaveDue = false;
    bool m_isSaveScheduled = false;
    bool m_isSaving = false;
};

} // namespace qd
