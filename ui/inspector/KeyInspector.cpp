#include "ui/inspector/KeyInspector.h"

#include "ui/flows/TrialPanel.h"
#include "ui/inspector/Sections.h"

#include <QTabBar>

namespace qd {

KeyInspector::KeyInspector(Workspace& workspace, const QString& widgetId, int tab)
    : m_draft(workspace, {Owner::Kind::Widget, widgetId})
    , m_covered(mutedLabel(tr("The key shows its live label instead. That is under Look.")))
    , m_trouble(new Banner)
    , m_problem(new Banner)
    , m_tabs(new QTabBar)
    , m_trial(new TrialPanel(workspace))
{
    m_tabs->setAccessibleName(tr("Parts of the key"));
    m_tabs->setDrawBase(false);
    for (const QString& title : {tr("Steps"), tr("Look"), tr("States")})
        m_tabs->addTab(title);
    m_tabs->setCurrentIndex(tab);
    m_form = new FormArea(m_draft, [this](QVBoxLayout& layout) { buildTab(layout); });

    QVBoxLayout* top = column(nullptr, 0, 8);
    top->setContentsMargins(16, 20, 16, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_covered, m_trouble, m_tabs})
        top->addWidget(widget);
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_form, 1);
    // Below the form, so that no field moves as a problem comes and goes.
    QHBoxLayout* foot = row({m_problem});
    foot->setContentsMargins(16, 0, 16, 10);
    layout->addLayout(foot);
    layout->addWidget(m_trial);
    buildHeader();
    showState();

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_draft.settleForGood();
        m_form->rebuild();
    });
    connect(&m_draft, &Draft::replaced, this, [this] { m_newHeader.request(); });
    connect(&m_draft, &Draft::changed, this, &KeyInspector::showState);
    connect(&workspace, &Workspace::viewChanged, this, &KeyInspector::showState);
    connect(&workspace, &Workspace::keysChanged, this, &KeyInspector::showState);
}

/// The fields go before the draft that they write to.
KeyInspector::~KeyInspector()
{
    delete m_form;
    delete m_header;
}

int KeyInspector::tab() const
{
    return m_tabs->currentIndex();
}

void KeyInspector::buildHeader()
{
    const bool hadFocus = m_header && m_header->isAncestorOf(window()->focusWidget());
    if (hadFocus)
        m_tabs->setFocus();
    delete m_header;
    const Fields fields(m_draft);
    QWidget* icon = fields.icon(tr("Icon"), Place("/props/icon"));
    TextField* label = fields.text(tr("Label"), Place("/props/label"),
                                   {.placeholder = tr("Label"), .hasLines = true, .isLive = true});
    m_header = new QWidget;

    QHBoxLayout* line = row({}, 6);
    line->addWidget(icon, 0, Qt::AlignTop);
    line->addWidget(label);
    column(m_header)->addLayout(line);
    static_cast<QBoxLayout*>(layout()->itemAt(0)->layout())->insertWidget(0, m_header);
    m_header->show();
    orderTabStops(*this);
    if (hadFocus)
        focusLabel();
}

void KeyInspector::buildTab(QVBoxLayout& layout)
{
    if (tab() == 0) {
        buildStepsTab(layout, m_draft, [this](std::size_t flowIndex) { test(flowIndex); });
    } else if (tab() == 1) {
        buildLookTab(layout, m_draft);
    } else {
        buildStatesTab(layout, m_draft);
    }
}

void KeyInspector::showState()
{
    m_covered->setVisible(!m_draft.textAt(Place("/props/labelTemplate")).trimmed().isEmpty());
    m_draft.explainIn(*m_trouble);
    const QList<KeyView>& keys = m_draft.workspace().view().keys;
    const auto shown = std::ranges::find(keys, widgetId(), &KeyView::id);
    m_problem->say(Tone::Warning, shown != keys.end() && shown->face.isUnavailable
                                      ? revealHidden(shown->problem.translated())
                                      : QString());
}

void KeyInspector::test(std::size_t flowIndex)
{
    m_trial->run(m_draft, flowIndex);
}

void KeyInspector::focusLabel()
{
    m_header->findChild<TextField*>()->focusAndSelect();
}

void KeyInspector::focusGap()
{
    m_tabs->setCurrentIndex(0);
    m_form->focusFirstGap();
}

} // namespace qd
