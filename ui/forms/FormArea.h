#pragma once

#include "host/base/NextTurn.h"
#include "ui/workspace/Draft.h"

#include <QScrollArea>

namespace qd {

/// Holds a form, and builds it again when its draft is reshaped, keeping the scroll position and the
/// keyboard's place.
class FormArea : public QScrollArea {
    Q_OBJECT

public:
    using Build = std::function<void(QVBoxLayout& layout)>;

    FormArea(Draft& draft, Build build);

    void rebuild();
    /// The first field that is still empty, if any.
    void focusFirstGap();

private:
    void catchUpOnProviders();
    QWidget* fieldFor(const QString& place) const;

    Draft& m_draft;
    Build m_build;
    Json m_builtFrom;
    bool m_hasOldProviders = false;
    NextTurn m_rebuild{[this] { rebuild(); }};
};

} // namespace qd
