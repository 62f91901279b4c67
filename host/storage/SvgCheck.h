#pragma once

#include <QByteArrayList>

namespace qd {

/// Whether drawing this SVG would open no file. Qt opens any picture or style sheet that one names, which
/// shows the user's files and, on Windows, signs in to any computer.
bool isSelfContainedSvg(const QByteArray& svg);

struct SvgContent {
    qsizetype elements = 0;
    qsizetype characters = 0; ///< Between the tags.
    QByteArrayList pictures;
};

SvgContent contentOfSvg(const QByteArray& svg);

} // namespace qd
