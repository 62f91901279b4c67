#include "host/builtins/sensors/Hardware.h"
#include "host/desktop/macos/Owned.h"

#include <IOKit/IOKitLib.h>
#include <IOKit/ps/IOPSKeys.h>
#include <IOKit/ps/IOPowerSources.h>

#include <array>
#include <ctime>

#include <mach/mach.h>
#include <net/if.h>
#include <net/if_mib.h>
#include <sys/sysctl.h>

namespace qd::hardware {
namespace {

host_t thisHost()
{
    static const host_t host = mach_host_self(); // Each call would take another reference.
    return host;
}

template <typename T, std::size_t length>
std::optional<T> kernelValue(std::array<int, length> name)
{
    T value{};
    std::size_t size = sizeof value;
    return sysctl(name.data(), length, &value, &size, nullptr, 0) == 0 ? std::optional(value) : std::nullopt;
}

/// Null unless that is a dictionary with this member.
CFTypeRef memberOf(CFTypeRef dictionary, CFStringRef key)
{
    const bool isDictionary = dictionary && CFGetTypeID(dictionary) == CFDictionaryGetTypeID();
    return isDictionary ? CFDictionaryGetValue(static_cast<CFDictionaryRef>(dictionary), key) : nullptr;
}

std::optional<double> numberOf(CFTypeRef value)
{
    if (!value || CFGetTypeID(value) != CFNumberGetTypeID())
        return std::nullopt;
    double number = 0;
    CFNumberGetValue(static_cast<CFNumberRef>(value), kCFNumberDoubleType, &number);
    return number;
}

std::optional<double> busiestAccelerator()
{
    io_iterator_t cards = IO_OBJECT_NULL;
    if (IOServiceGetMatchingServices(MACH_PORT_NULL, IOServiceMatching("IOAccelerator"), &cards) !=
        KERN_SUCCESS)
        return std::nullopt;
    std::optional<double> busiest;
    while (const io_object_t card = IOIteratorNext(cards)) {
        const auto statistics = owned(
            IORegistryEntryCreateCFProperty(card, CFSTR("PerformanceStatistics"), kCFAllocatorDefault, 0));
        busiest = std::max(busiest, numberOf(memberOf(statistics.get(), CFSTR("Device Utilization %"))));
        IOObjectRelease(card);
    }
    IOObjectRelease(cards);
    return busiest;
}

} // namespace

CountsByName coreTicks()
{
    natural_t count = 0;
    processor_info_array_t loads = nullptr;
    mach_msg_type_number_t length = 0;
    if (host_processor_info(thisHost(), PROCESSOR_CPU_LOAD_INFO, &count, &loads, &length) != KERN_SUCCESS)
        return {};
    CountsByName ticks;
    for (natural_t core = 0; core < count; ++core) {
        const auto& in = reinterpret_cast<processor_cpu_load_info_t>(loads)[core].cpu_ticks;
        ticks[QString::number(core)] = {
            quint64{in[CPU_STATE_USER]} + in[CPU_STATE_NICE] + in[CPU_STATE_SYSTEM], in[CPU_STATE_IDLE]};
    }
    vm_deallocate(mach_task_self(), reinterpret_cast<vm_address_t>(loads), length * sizeof *loads);
    return ticks;
}

CountsByName networkBytes()
{
    const int count =
        kernelValue<int>(std::array{CTL_NET, PF_LINK, NETLINK_GENERIC, IFMIB_SYSTEM, IFMIB_IFCOUNT})
            .value_or(0);
    CountsByName bytes;
    for (int index = 1; index <= count; ++index) {
        const auto row = kernelValue<ifmibdata>(
            std::array{CTL_NET, PF_LINK, NETLINK_GENERIC, IFMIB_IFDATA, index, IFDATA_GENERAL});
        // Ethernet and Wi-Fi adapters are all called en0, en1 and so on.
        if (const QString name = row ? row->ifmd_name : ""; name.startsWith("en"))
            bytes[name] = {row->ifmd_data.ifi_ibytes, row->ifmd_data.ifi_obytes};
    }
    return bytes;
}

std::optional<Memory> memory()
{
    const auto total = kernelValue<quint64>(std::array{CTL_HW, HW_MEMSIZE});
    vm_statistics64_data_t pages{};
    mach_msg_type_number_t length = HOST_VM_INFO64_COUNT;
    if (!total || host_statistics64(thisHost(), HOST_VM_INFO64, reinterpret_cast<host_info64_t>(&pages),
                                    &length) != KERN_SUCCESS)
        return std::nullopt;
    // Applications' memory, wired and compressed.
    const quint64 used = quint64{pages.internal_page_count} + pages.wire_count + pages.compressor_page_count -
                         pages.purgeable_count;
    return Memory{used * vm_kernel_page_size, *total};
}

std::optional<Battery> battery()
{
    const auto snapshot = owned(IOPSCopyPowerSourcesInfo());
    const auto sources = owned(snapshot ? IOPSCopyPowerSourcesList(snapshot.get()) : nullptr);
    for (CFIndex index = 0; sources && index < CFArrayGetCount(sources.get()); ++index) {
        const CFTypeRef source =
            IOPSGetPowerSourceDescription(snapshot.get(), CFArrayGetValueAtIndex(sources.get(), index));
        const CFTypeRef type = memberOf(source, CFSTR(kIOPSTypeKey));
        const auto charge = numberOf(memberOf(source, CFSTR(kIOPSCurrentCapacityKey)));
        const auto capacity = numberOf(memberOf(source, CFSTR(kIOPSMaxCapacityKey)));
        if (type && CFEqual(type, CFSTR(kIOPSInternalBatteryType)) && charge && capacity > 0) {
            return Battery{100 * *charge / *capacity,
                           memberOf(source, CFSTR(kIOPSIsChargingKey)) == kCFBooleanTrue};
        }
    }
    return std::nullopt;
}

std::optional<double> secondsSinceBoot()
{
    const auto boot = kernelValue<timeval>(std::array{CTL_KERN, KERN_BOOTTIME});
    return boot ? std::optional(std::difftime(std::time(nullptr), boot->tv_sec)) : std::nullopt;
}

GpuProbe openGpu()
{
    return busiestAccelerator;
}

} // namespace qd::hardware
