#pragma once

#include "host/base/Result.h"

namespace qd {

/// Starts this program at login, with the arguments that put it on its present data folder and ports.
class Autostart {
public:
    explicit Autostart(QStringList arguments) : m_arguments(std::move(arguments)) {}

    bool isOn() const;
    Result<> set(bool isOn) const;

private:
    QStringList m_arguments;
};

} // namespace qd
