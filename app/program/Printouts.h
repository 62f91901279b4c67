#pragma once

#include "host/base/Field.h"

namespace qd {

// The admin API's answers, as a person reads them in a terminal.

QString describeStatus(const Field& status);
QString describeTokens(const Field& answer);
/// The token alone, so that a script can capture it.
QString describeNewToken(const Field& answer);
/// Likewise the value alone. It fails for a variable that is unset.
QString describeValue(const Field& answer);
QString describeVariables(const Field& answer);
QString describeTransfer(const Field& answer);
QString describeRuns(const Field& answer);
/// With a QR code.
QString describeInvitation(const Field& invitation);
QString describeDevices(const Field& answer);
QString describeSources(const Field& answer);
QString describeSecrets(const Field& answer);
QString describeObs(const Field& status);
QString describePlugin(const Field& plugin);
QString describePlugins(const Field& answer);
QString describePluginLog(const Field& answer);

} // namespace qd
