#pragma once

#include "host/approvals/Question.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace qd {

/// What a prompt says. Each kind of question has a function that words it.
struct PromptWording {
    struct Section {
        QString heading;
        QList<Fact> facts;
    };

    QString title;
    QString icon;
    QString headline;
    QString explanation;
    QList<Section> sections;
    QStringList warnings;
    QString confirmation; ///< If set, a box that must be ticked before Allow works.
};

/// One question to the person. Anything but a deliberate Allow is a no.
class Prompt : public QDialog {
    Q_OBJECT

public:
    /// Long enough that a click or keystroke meant for something else has landed.
    static constexpr Duration allowDelay = 700ms;

    Prompt(const PromptWording& wording, Duration timeLeft, Clock& clock);

    /// Ignores Allow for `allowDelay` from now.
    void holdAllow();

private:
    void updateAllow();
    void updateCountdown();

    Clock& m_clock;
    Instant m_deadline;
    QLabel* m_countdown;
    QPushButton* m_allow;
    QCheckBox* m_confirmation = nullptr;
    Timer m_hold;
    Timer m_tick;
};

} // namespace qd
