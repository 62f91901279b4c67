#include "ui/flows/TrialPanel.h"

#include "host/flows/BlockJson.h"

#include <QPlainTextEdit>

namespace qd {

TrialPanel::TrialPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_icon(new IconLabel({}, 18))
    , m_headline(plainLabel())
    , m_trace(new QPlainTextEdit)
{
    withRole("notice", this);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_trace->setAccessibleName(tr("What it did"));
    m_trace->setReadOnly(true);
    m_trace->setFixedHeight(96);
    QToolButton* close = iconButton(tr("Close the result"), "close");
    connect(close, &QToolButton::clicked, this, [this] {
        ++m_serial;
        m_countdown.cancel();
        hide();
    });
    QVBoxLayout* layout = column(this, 0, 6);
    layout->setContentsMargins(16, 8, 16, 12);
    layout->addLayout(row({m_icon, m_headline, close}, 8));
    layout->addWidget(m_trace);
    hide();
}

void TrialPanel::run(Draft& draft, std::size_t flowIndex)
{
    emit draft.settling();
    if (draft.isTyping() || draft.isInTrouble())
        return say(Tone::Warning, tr("Something here is not saved yet, so nothing was run."));

    Json blocks = draft.at(draft.owner().kind == Owner::Kind::Widget ? Place("/flows") / flowIndex / "blocks"
                                                                     : Place("/body"));
    bool types = false;
    forEachBlockIn(blocks, [&](const Json& block, const QList<int>&) {
        const ActionSpec* action =
            m_workspace.action(block.value("plugin", QString()), block.value("action", QString()));
        types |= action && action->effect == Effect::Keystrokes;
    });
    countDown(types ? secondsToSwitch : 0,
              m_workspace.ask(&Workbench::test, draft.owner(), draft.at(Place()), flowIndex));
}

void TrialPanel::dryRun(const HostRequest<Trial>& request)
{
    start(request, tr("This is what it would do now. Nothing was run."));
}

void TrialPanel::countDown(int seconds, const HostRequest<Trial>& request)
{
    if (seconds == 0)
        return start(request, tr("It ran."));
    ++m_serial;
    say(Tone::Information,
        tr("Switch to the window that should get the keys. It starts in %1 s.").arg(seconds));
    m_countdown =
        m_workspace.clock().after(1s, [this, seconds, request] { countDown(seconds - 1, request); });
}

void TrialPanel::start(const HostRequest<Trial>& request, const QString& success)
{
    m_countdown.cancel();
    say(Tone::Information, tr("Running. The run log can stop it."));
    request.always(this, [this, success, serial = ++m_serial](const Result<Trial>& trial) {
        if (serial != m_serial)
            return;
        QStringList lines;
        for (const Text& line : trial ? trial->lines : QList<Text>())
            lines << revealHidden(line.translated());
        const Result<> outcome = trial.and_then([](const Trial& done) { return done.ending.result(); });
        say(outcome ? Tone::Success : Tone::Error,
            outcome ? success : revealHidden(outcome.error().message.translated()), lines);
    });
}

void TrialPanel::say(Tone tone, const QString& headline, const QStringList& lines)
{
    m_icon->setIcon(iconForTone(tone));
    m_headline->setText(headline);
    m_trace->setPlainText(lines.join('\n'));
    m_trace->setVisible(!lines.isEmpty());
    show();
}

} // namespace qd
