#pragma once

#include "host/storage/Pictures.h"

#include <QToolButton>

namespace qd {

/// Shows a key's icon, and opens the search for another: a bundled one, or a picture of the user's.
class IconButton : public QToolButton {
    Q_OBJECT

public:
    IconButton(const QString& name, const QString& icon, Pictures pictures);

signals:
    /// Blank for none.
    void picked(const QString& icon);

private:
    void openSearch();
    void showIcon(const QString& icon);

    Pictures m_pictures;
};

} // namespace qd
