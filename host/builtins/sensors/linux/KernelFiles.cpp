#include "host/builtins/sensors/linux/KernelFiles.h"

#include <QDir>

namespace qd::hardware {
namespace {

QByteArray kernelText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
}

std::optional<double> kernelNumber(const QString& path)
{
    bool isNumber = false;
    const double number = kernelText(path).split(' ').first().toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// The words of each line. A colon parts words, too.
QList<QByteArrayList> kernelTable(const QString& path)
{
    QList<QByteArrayList> rows;
    for (const QByteArray& line : kernelText(path).replace(':', ' ').split('\n'))
        rows << line.simplified().split(' ');
    return rows;
}

/// Each with a slash at its end.
QStringList kernelFolders(const QString& parent, const QString& pattern)
{
    QStringList folders;
    for (const QString& name : QDir(parent).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot))
        folders << parent + '/' + name + '/';
    return folders;
}

} // namespace

CountsByName KernelFiles::coreTicks() const
{
    // Guests' time, in later columns, is also part of the first two.
    enum Column { User = 1, Nice, System, Idle, WaitingForDisk, Interrupts, SoftInterrupts, Stolen };
    CountsByName ticks;
    for (const QByteArrayList& row : kernelTable(root + "/proc/stat")) {
        if (!row.first().startsWith("cpu") || row.first() == "cpu")
            continue;
        const auto in = [&](Column column) { return row.value(column).toULongLong(); };
        ticks[row.first().sliced(3)] = {in(User) + in(Nice) + in(System) + in(Interrupts) +
                                            in(SoftInterrupts) + in(Stolen),
                                        in(Idle) + in(WaitingForDisk)};
    }
    return ticks;
}

CountsByName KernelFiles::networkBytes() const
{
    constexpr int receivedColumn = 1;
    constexpr int sentColumn = 9;
    CountsByName adapters;
    CountsByName others;
    for (const QByteArrayList& row : kernelTable(root + "/proc/net/dev").mid(2)) {
        const QString folder = root + "/sys/class/net/" + row.first();
        (QFileInfo::exists(folder + "/device") ? adapters : others)[row.first()] = {
            row.value(receivedColumn).toULongLong(), row.value(sentColumn).toULongLong()};
    }
    if (!adapters.empty())
        return adapters;
    // A container has no adapter, but one end of a virtual cable, which links to the other.
    std::erase_if(others, [this](const auto& entry) {
        const QString folder = root + "/sys/class/net/" + entry.first;
        return kernelText(folder + "/iflink") == kernelText(folder + "/ifindex");
    });
    return others;
}

std::optional<Memory> KernelFiles::memory() const
{
    std::map<QByteArray, quint64> bytes;
    for (const QByteArrayList& row : kernelTable(root + "/proc/meminfo"))
        bytes[row.first()] = row.value(1).toULongLong() * 1024;
    if (!bytes.contains("MemAvailable") || bytes["MemTotal"] < bytes["MemAvailable"])
        return std::nullopt;
    return Memory{bytes["MemTotal"] - bytes["MemAvailable"], bytes["MemTotal"]};
}

std::optional<Battery> KernelFiles::battery() const
{
    Battery all;
    double allCapacity = 0;
    for (const QString& supply : kernelFolders(root + "/sys/class/power_supply", "*")) {
        // That of a mouse or a headset has the scope of a device.
        if (kernelText(supply + "type") != "Battery" || kernelText(supply + "scope") == "Device" ||
            kernelText(supply + "present") == "0")
            continue;
        const std::optional<double> percent = kernelNumber(supply + "capacity");
        if (!percent)
            continue;
        const double capacity = std::max(
            kernelNumber(supply + "energy_full").value_or(kernelNumber(supply + "charge_full").value_or(1)),
            1.0);
        all.percent += *percent * capacity;
        all.isCharging |= kernelText(supply + "status") == "Charging";
        allCapacity += capacity;
    }
    return allCapacity > 0 ? std::optional(Battery{all.percent / allCapacity, all.isCharging}) : std::nullopt;
}

std::optional<double> KernelFiles::secondsSinceBoot() const
{
    return kernelNumber(root + "/proc/uptime");
}

std::optional<double> KernelFiles::gpuLoad(const GpuProbe& askNvidia) const
{
    std::optional<double> busiest;
    for (const QString& card : kernelFolders(root + "/sys/class/drm", "renderD*")) {
        const QString loadFile = card + "device/gpu_busy_percent";
        const bool isNvidia = kernelText(card + "device/vendor") == "0x10de";
        if (!isNvidia && !QFileInfo::exists(loadFile))
            continue;
        const bool isAsleep = kernelText(card + "device/power/runtime_status") == "suspended";
        busiest = std::max(busiest, isAsleep   ? std::optional(0.0)
                                    : isNvidia ? askNvidia()
                                               : kernelNumber(loadFile));
    }
    return busiest;
}

} // namespace qd::hardware
