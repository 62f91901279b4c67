#pragma once

#include "host/admin/Notice.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace qd {

/// Shows the newest notice. Each stays until it is dismissed or lapses, so a later one cannot make it go
/// unseen.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    void add(const Notice& notice);
    void withdraw(const QString& subject);

private:
    void showNewest();

    QList<Notice> m_notices;
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_dismiss;
    QPushButton* m_dismissAll;
};

} // namespace qd
