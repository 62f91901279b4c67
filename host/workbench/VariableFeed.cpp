#include "host/workbench/VariableFeed.h"

#include <QPointer>

namespace qd {

VariableFeed::VariableFeed(Variables& variables, Clock& clock)
    : m_variables(variables)
    , m_throttle(clock,
                 [this] {
                     if (!m_isWanted)
                         return;
                     m_variables.list([self = QPointer(this)](const QList<VariableSpec>& specs) {
                         if (self && self->m_isWanted)
                             self->send(specs);
                     });
                 })
    , m_soon([this] { m_throttle.trigger(); })
{
}

VariableFeed::~VariableFeed()
{
    setWanted(false);
}

void VariableFeed::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    if (isWanted) {
        m_variables.observe([this] { m_soon.request(); });
        return m_soon.request();
    }
    m_variables.observe({});
    m_watch.reset();
    m_names.clear();
}

void VariableFeed::send(const QList<VariableSpec>& specs)
{
    QList<LiveVariable> all;
    QStringList names;
    for (const VariableSpec& spec : specs) {
        all.append({spec, m_variables.read(spec.name)});
        if (!spec.isWritable)
            names << spec.name;
    }
    if (std::exchange(m_names, names) != names)
        m_watch = m_variables.watch(names, [this](const QString&) { m_soon.request(); });
    emit listed(all);
}

} // namespace qd
