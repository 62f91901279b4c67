#pragma once

#include "host/base/Result.h"

class QSaveFile;

namespace qd {

/// All of a file that is expected to be small.
Result<QByteArray> readSmallFile(const QString& path);

/// Use this and not `commit` alone, which puts an empty file in place if the disk refuses what Qt has
/// buffered.
bool writeAndCommit(QSaveFile& openFile, QByteArrayView contents);

/// Also a junction, which Qt takes for an ordinary folder.
bool isLink(const QString& path);

/// Windows cannot rename, replace or delete what anybody has open, as a virus scanner or one of our commands
/// has for a moment. So there an attempt that fails is repeated for up to a second.
bool outlastReaders(const std::function<bool()>& attempt);

/// Deletes what it can of a file or a folder. A link is unlinked and never followed, even if it is `path`.
void removeTree(const QString& path);

/// Merely looking at such a path makes Windows sign in there as the user, so one that somebody else has named
/// is left alone until the user has agreed to it.
bool leadsToAnotherComputer(const QString& path);

} // namespace qd
