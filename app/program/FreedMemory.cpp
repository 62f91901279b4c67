#include "app/program/FreedMemory.h"

#include "host/Host.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace qd {

void giveBackFreedMemory([[maybe_unused]] Host& host)
{
#ifdef __GLIBC__
    // Left alone, these limits rise with the largest block ever freed, up to 64 MiB for each thread.
    constexpr int largeBlock = 2 * 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, largeBlock / 2);

    auto* trimming = new QTimer(&host);
    trimming->setSingleShot(true);
    trimming->callOnTimeout([] { malloc_trim(0); });
    const auto trimSoon = [trimming] {
        if (!trimming->isActive())
            trimming->start(10s);
    };
    QObject::connect(&host.editor(), &DeckEditor::changed, trimming, trimSoon);
    QObject::connect(&host.engine().runner, &Runner::ended, trimming, trimSoon);
#endif
}

} // namespace qd
