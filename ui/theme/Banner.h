#pragma once

#include "ui/theme/Parts.h"

namespace qd {

/// A button that deals with what a message reports.
struct Remedy {
    QString label;
    std::function<void()> apply;
};

/// A message in its place, with its remedies as buttons. It is hidden while it has none.
class Banner : public QFrame {
public:
    Banner();

    void say(Tone tone, const QString& text, const QList<Remedy>& remedies = {});

private:
    IconLabel* m_icon;
    QLabel* m_text;
    QWidget* m_buttons;
};

/// The icon that goes with a message of this tone, so that colour is never the only sign.
QIcon iconForTone(Tone tone);

} // namespace qd
