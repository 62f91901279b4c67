#include "host/builtins/sensors/Sensors.h"

#include <thread>

namespace qd {
namespace {

QList<VariableSpec> sensorVariables()
{
    constexpr VariableKind number = VariableKind::Number;
    return {
        {"sensors.memory.used", number, Text::tr("The share of the memory that is in use"), "%"},
        {"sensors.memory.used_gb", number, Text::tr("The memory in use"), "GB"},
        {"sensors.memory.total_gb", number, Text::tr("All the memory"), "GB"},
        {"sensors.disk.used", number, Text::tr("How full the disk with your home folder is"), "%"},
        {"sensors.disk.free_gb", number, Text::tr("The space left on the disk with your home folder"), "GB"},
        {"sensors.network.down", number, Text::tr("What the network receives"), "B/s"},
        {"sensors.network.up", number, Text::tr("What the network sends"), "B/s"},
        {"sensors.gpu.usage", number, Text::tr("How busy the busiest graphics processor is"), "%"},
        {"sensors.battery.level", number, Text::tr("The battery's charge"), "%"},
        {"sensors.battery.charging", VariableKind::Bool, Text::tr("Whether the battery is charging")},
        {"sensors.uptime", number, Text::tr("The time since the computer started"), "s"},
        {"sensors.cpu.core.<n>", number, Text::tr("How busy one processor core is, counting from 0"), "%"},
    };
}

} // namespace

Sensors::Sensors(Variables& variables, Clock& clock)
    : BuiltIn({.id = "sensors",
               .name = Text::tr("Sensors"),
               .description = Text::tr("How busy and how full the computer is. What it lacks is unset."),
               .variables = sensorVariables()})
{
    for (const auto& [part, makeMeter] :
         {std::pair("memory.", &makeMemoryMeter), std::pair("disk.", &makeDiskMeter),
          std::pair("network.", &makeNetworkMeter), std::pair("gpu.", &makeGpuMeter),
          std::pair("battery.", &makeBatteryMeter), std::pair("uptime", &makeUptimeMeter),
          std::pair("cpu.core.", &makeCoresMeter)})
        m_gauges.emplace_back(QString("sensors.") + part, makeMeter, variables, clock);
}

QList<VariableSpec> Sensors::variables() const
{
    QList<VariableSpec> specs = info().variables;
    const VariableSpec anyCore = specs.takeLast();
    static const unsigned cores = std::thread::hardware_concurrency();
    for (unsigned core = 0; core < cores; ++core)
        specs.emplace_back(anyCore).name.replace("<n>", QString::number(core));
    return specs;
}

const Gauge* Sensors::gaugeOf(const QString& name) const
{
    const auto found = std::ranges::find_if(m_gauges, [&](const Gauge& gauge) { return gauge.covers(name); });
    return found == m_gauges.end() ? nullptr : &*found;
}

MaybeValue Sensors::read(const QString& name) const
{
    const Gauge* gauge = gaugeOf(name);
    return gauge ? gauge->read(name) : std::nullopt;
}

bool Sensors::knows(const QString& name) const
{
    const Gauge* gauge = gaugeOf(name);
    return !gauge || gauge->knows();
}

Text Sensors::doubt(const QString& name) const
{
    const Gauge* gauge = gaugeOf(name);
    return gauge ? gauge->doubt() : Text();
}

void Sensors::fetch(const QStringList& names, const std::function<void()>& ready) const
{
    const auto left = std::make_shared<std::size_t>(m_gauges.size());
    for (Gauge& gauge : m_gauges) {
        gauge.fetch(names, [left, ready] {
            if (--*left == 0)
                ready();
        });
    }
}

void Sensors::noteWatches() const
{
    std::ranges::for_each(m_gauges, &Gauge::noteWatches);
}

} // namespace qd
