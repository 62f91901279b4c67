#pragma once

#include <QStringList>

namespace qd::test {

/// Connects a phone with each token, on the page `page-2`, whose key `counter` shows and raises
/// `vars.counter`. Times a press by the first phone, or else a change of that variable through the admin API,
/// until every phone has the key's new picture.
void timeRedraw(bool isPress, int devicePort, int adminPort, const QString& adminToken,
                const QStringList& tokens);

} // namespace qd::test
