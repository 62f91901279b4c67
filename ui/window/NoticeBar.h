#pragma once

#include "ui/workspace/Workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace qd {

/// Shows the newest notice. Each stays until it is dismissed or lapses, so a later one cannot make it go
/// unseen.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    static constexpr Duration passingFor = 8s;

    explicit NoticeBar(Clock& clock);

    void add(const Notice& notice, const Remedy& remedy = {});
    bool isEmpty() const { return m_notices.isEmpty(); }
    bool hasError() const;
    void withdraw(const QString& subject);

private:
    void showNewest();

    struct Posted : Notice {
        Remedy remedy;
    };

    Clock& m_clock;
    QList<Posted> m_notices;
    Timer m_passing;
    IconLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_remedy;
    QPushButton* m_dismiss;
    QPushButton* m_dismissAll;
};

} // namespace qd
