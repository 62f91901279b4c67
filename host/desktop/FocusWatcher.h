#pragma once

#include "host/base/Result.h"

#include <QProcessEnvironment>

namespace qd {

/// Knows which applications have windows, and which is in front. They go by their window class, such as
/// "firefox". Quarterdeck's own windows do not count.
class FocusWatcher {
public:
    virtual ~FocusWatcher() = default;

    /// `changed` runs for the one in front now, and then for each other that comes to the front.
    virtual void watch(std::function<void(const QString& application)> changed) = 0;
    /// Fails where the desktop does not tell.
    virtual void list(Callback<QStringList> done) = 0;
};

/// It touches the desktop only once it is used.
std::unique_ptr<FocusWatcher> makeFocusWatcher(const QProcessEnvironment& environment);

} // namespace qd
