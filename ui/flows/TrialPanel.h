#pragma once

#include "ui/workspace/Draft.h"

class QPlainTextEdit;

namespace qd {

/// Shows what a test or a dry run did, step by step. It is hidden until there is one.
class TrialPanel : public QFrame {
    Q_OBJECT

public:
    static constexpr int secondsToSwitch = 3;

    explicit TrialPanel(Workspace& workspace);

    /// One that types first counts down, so that the person can bring the right window to the front.
    void run(Draft& draft, std::size_t flowIndex);
    void dryRun(const HostRequest<Trial>& request);

private:
    void countDown(int seconds, const HostRequest<Trial>& request);
    void start(const HostRequest<Trial>& request, const QString& success);
    void say(Tone tone, const QString& headline, const QStringList& lines = {});

    Workspace& m_workspace;
    IconLabel* m_icon;
    QLabel* m_headline;
    QPlainTextEdit* m_trace;
    Timer m_countdown;
    int m_serial = 0;
};

} // namespace qd
