#pragma once

#include "host/plugins/devices/PageFit.h"

namespace qd {

/// A UUID that stands for the pixels of a key's icon. Blank if it has none.
QString iconIdOf(const KeyFace& face);

/// The `surface` of a `session.surface`, but for its revision. It always fits in a message.
Json surfaceJson(const PageView& page, const QString& profileId, QSize grid, const QList<Target>& targets,
                 const QString& layoutReference);

} // namespace qd
