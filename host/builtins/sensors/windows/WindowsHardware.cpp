#include "host/builtins/sensors/Hardware.h"

#include <memory>
#include <span>
#include <vector>

// Each of these needs those before it.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <pdh.h>
#include <pdhmsg.h>
#include <winternl.h>
// clang-format on

namespace qd::hardware {
namespace {

/// The counters that Task Manager shows. They are rates, so each reading covers the time since the last.
class GpuCounters {
public:
    GpuCounters()
    {
        m_isOpen = PdhOpenQueryW(nullptr, 0, &m_query) == ERROR_SUCCESS &&
                   PdhAddEnglishCounterW(m_query, L"\\GPU Engine(*)\\Utilization Percentage", 0,
                                         &m_counter) == ERROR_SUCCESS;
    }

    ~GpuCounters()
    {
        if (m_query)
            PdhCloseQuery(m_query);
    }

    Q_DISABLE_COPY_MOVE(GpuCounters)

    std::optional<double> busiestEngine()
    {
        if (!m_isOpen || PdhCollectQueryData(m_query) != ERROR_SUCCESS)
            return std::nullopt;
        if (!std::exchange(m_hasBaseline, true)) {
            Sleep(200);
            return busiestEngine();
        }
        DWORD size = 0;
        DWORD count = 0;
        PdhGetFormattedCounterArrayW(m_counter, PDH_FMT_DOUBLE, &size, &count, nullptr);
        // The names follow the items in the same buffer.
        std::vector<PDH_FMT_COUNTERVALUE_ITEM_W> items(size / sizeof(PDH_FMT_COUNTERVALUE_ITEM_W) + 1);
        if (PdhGetFormattedCounterArrayW(m_counter, PDH_FMT_DOUBLE, &size, &count, items.data()) !=
            ERROR_SUCCESS)
            return std::nullopt;
        // There is one for each process on each engine, named like
        // pid_8_luid_0x0_0x1_phys_0_eng_0_engtype_3D.
        std::map<QString, double> engines;
        std::optional<double> busiest;
        for (const PDH_FMT_COUNTERVALUE_ITEM_W& item : std::span(items).first(count)) {
            if (item.FmtValue.CStatus != PDH_CSTATUS_VALID_DATA &&
                item.FmtValue.CStatus != PDH_CSTATUS_NEW_DATA)
                continue;
            double& load = engines[QString::fromWCharArray(item.szName).section('_', 2)];
            load += item.FmtValue.doubleValue;
            busiest = std::max(busiest.value_or(0), load);
        }
        return busiest;
    }

private:
    PDH_HQUERY m_query = nullptr;
    PDH_HCOUNTER m_counter = nullptr;
    bool m_isOpen = false;
    bool m_hasBaseline = false;
};

} // namespace

CountsByName coreTicks()
{
    std::array<SYSTEM_PROCESSOR_PERFORMANCE_INFORMATION, MAXIMUM_PROC_PER_GROUP> cores{};
    ULONG size = 0;
    if (NtQuerySystemInformation(SystemProcessorPerformanceInformation, cores.data(), sizeof cores, &size) <
        0)
        return {};
    CountsByName ticks;
    for (std::size_t index = 0; index < size / sizeof cores[0]; ++index) {
        const auto& core = cores[index];
        const LONGLONG idle = core.IdleTime.QuadPart; // It is part of the kernel's time.
        ticks[QString::number(index)] = {core.KernelTime.QuadPart + core.UserTime.QuadPart - idle, idle};
    }
    return ticks;
}

CountsByName networkBytes()
{
    MIB_IF_TABLE2* table = nullptr;
    if (GetIfTable2(&table) != NO_ERROR)
        return {};
    CountsByName bytes;
    for (const MIB_IF_ROW2& row : std::span(&table->Table[0], table->NumEntries)) {
        if (row.InterfaceAndOperStatusFlags.HardwareInterface &&
            !row.InterfaceAndOperStatusFlags.FilterInterface)
            bytes[QString::number(row.InterfaceLuid.Value)] = {row.InOctets, row.OutOctets};
    }
    FreeMibTable(table);
    return bytes;
}

std::optional<Memory> memory()
{
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    if (!GlobalMemoryStatusEx(&status))
        return std::nullopt;
    return Memory{status.ullTotalPhys - status.ullAvailPhys, status.ullTotalPhys};
}

std::optional<Battery> battery()
{
    SYSTEM_POWER_STATUS status{};
    if (!GetSystemPowerStatus(&status) || (status.BatteryFlag & BATTERY_FLAG_NO_BATTERY) != 0 ||
        status.BatteryLifePercent == BATTERY_PERCENTAGE_UNKNOWN)
        return std::nullopt;
    return Battery{static_cast<double>(status.BatteryLifePercent),
                   (status.BatteryFlag & BATTERY_FLAG_CHARGING) != 0};
}

std::optional<double> secondsSinceBoot()
{
    return static_cast<double>(GetTickCount64()) / 1000;
}

GpuProbe openGpu()
{
    return [counters = std::make_shared<GpuCounters>()] { return counters->busiestEngine(); };
}

} // namespace qd::hardware
