#include "host/http/OpenFiles.h"

#include <sys/resource.h>

#include <algorithm>

namespace qd {

void allowOpenFiles(int count)
{
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = std::clamp<rlim_t>(count, limit.rlim_cur, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

} // namespace qd
