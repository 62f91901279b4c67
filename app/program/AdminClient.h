#pragma once

#include "host/base/Json.h"

namespace qd {

struct AdminCall {
    QByteArray method;
    QString path;
    Json body; ///< Null for none.
};

/// One call to the admin API of the instance that runs on `dataFolder`. Blocks until it answers.
/// Fault::Unavailable means that there is no such instance.
Result<Json> callInstance(const QString& dataFolder, const AdminCall& call);

} // namespace qd
