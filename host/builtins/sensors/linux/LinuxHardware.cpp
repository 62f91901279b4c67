#include "host/builtins/sensors/linux/KernelFiles.h"

#include <QLibrary>

#include <memory>

namespace qd::hardware {
namespace {

/// NVML, which comes with NVIDIA's driver. Its functions return 0 for success.
class NvidiaLibrary {
public:
    NvidiaLibrary() : m_isOpen(call("nvmlInit_v2")) {}
    ~NvidiaLibrary()
    {
        if (m_isOpen)
            call("nvmlShutdown");
    }
    Q_DISABLE_COPY_MOVE(NvidiaLibrary)

    std::optional<double> busiest()
    {
        struct Utilization {
            unsigned gpu = 0;
            unsigned memory = 0;
        };
        std::optional<double> load;
        void* card = nullptr;
        for (unsigned index = 0; m_isOpen && call("nvmlDeviceGetHandleByIndex_v2", index, &card); ++index) {
            if (Utilization use; call("nvmlDeviceGetUtilizationRates", card, &use))
                load = std::max<double>(load.value_or(0), use.gpu);
        }
        return load;
    }

private:
    template <typename... Arguments>
    bool call(const char* name, Arguments... arguments)
    {
        const auto function = reinterpret_cast<int (*)(Arguments...)>(m_library.resolve(name));
        return function && function(arguments...) == 0;
    }

    QLibrary m_library{"nvidia-ml", 1};
    bool m_isOpen;
};

} // namespace

CountsByName coreTicks()
{
    return KernelFiles().coreTicks();
}

CountsByName networkBytes()
{
    return KernelFiles().networkBytes();
}

std::optional<Memory> memory()
{
    return KernelFiles().memory();
}

std::optional<Battery> battery()
{
    return KernelFiles().battery();
}

std::optional<double> secondsSinceBoot()
{
    return KernelFiles().secondsSinceBoot();
}

GpuProbe openGpu()
{
    return [nvidia = std::shared_ptr<NvidiaLibrary>()]() mutable {
        return KernelFiles().gpuLoad([&] {
            if (!nvidia)
                nvidia = std::make_shared<NvidiaLibrary>();
            return nvidia->busiest();
        });
    };
}

} // namespace qd::hardware
