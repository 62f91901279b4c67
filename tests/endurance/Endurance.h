#pragma once

#include <QString>

#include <stdexcept>

namespace qd::test {

void runKills(int count, quint32 seed);
void runSoak(int minutes, quint32 seed);

/// Ends the run by an exception, so that its programs and folders go too.
inline void expect(bool holds, const QString& complaint)
{
    if (!holds)
        throw std::runtime_error(complaint.toStdString());
}

} // namespace qd::test
