#pragma once

#include "host/base/NextTurn.h"
#include "host/base/Throttle.h"
#include "host/catalogue/Variables.h"

namespace qd {

struct LiveVariable {
    VariableSpec spec;
    MaybeValue value;
};

/// Every variable with its value, a few times a second while they change and somebody wants them.
class VariableFeed : public QObject {
    Q_OBJECT

public:
    VariableFeed(Variables& variables, Clock& clock);
    ~VariableFeed() override;
    Q_DISABLE_COPY_MOVE(VariableFeed)

    void setWanted(bool isWanted);

signals:
    /// By name.
    void listed(const QList<qd::LiveVariable>& variables);

private:
    void send(const QList<VariableSpec>& specs);

    Variables& m_variables;
    bool m_isWanted = false;
    QStringList m_names;
    std::unique_ptr<Variables::Watch> m_watch; ///< So that those which change by themselves are sampled.
    Throttle m_throttle;
    NextTurn m_soon;
};

} // namespace qd
