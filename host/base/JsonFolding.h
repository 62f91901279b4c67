#pragma once

#include "host/base/Json.h"

#include <functional>

namespace qd {

/// Lets a document be read that would be too large to hold whole.
struct JsonFolding {
    static constexpr qint64 maxValueBytes = 16 * 1024 * 1024;

    /// The member whose items are folded, wherever it is.
    std::string_view listName;
    /// Gets each as soon as it is whole, and says whether it has put something small in its place.
    std::function<Result<bool>(Json& item)> fold;
};

/// As `parseJson`, whose usual limit on values holds for those that are not folded away.
Result<Json> parseFoldingJson(QByteArrayView text, int maxValuesInAll, const JsonFolding& folding);

} // namespace qd
