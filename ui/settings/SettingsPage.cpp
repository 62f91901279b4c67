#include "ui/settings/SettingsPage.h"

#include "ui/forms/Form.h"
#include "ui/settings/Language.h"
#include "ui/settings/ShortcutsTab.h"

#include <QSystemTrayIcon>
#include <QTabWidget>

namespace qd {

SettingsPage::SettingsPage(Workspace& workspace, Autostart autostart)
    : m_workspace(workspace)
    , m_autostart(std::move(autostart))
    , m_backups(mutedLabel())
{
    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Kinds of setting"));
    tabs->addTab(buildGeneral(), tr("General"));
    tabs->addTab(new ShortcutsTab(workspace.commands()), tr("Shortcuts"));
    QVBoxLayout* layout = pageLayout(this);
    layout->addWidget(titleLabel(tr("Settings")));
    layout->addWidget(tabs, 1);
}

QWidget* SettingsPage::buildGeneral()
{
    auto* tab = new QWidget;
    tab->setMaximumWidth(720);
    QVBoxLayout* layout = tabLayout(tab);
    for (const auto& [title, add] :
         {std::pair(tr("Appearance"), &SettingsPage::addAppearance),
          std::pair(tr("Starting and closing"), &SettingsPage::addStarting),
          std::pair(tr("Keeping your deck safe"), &SettingsPage::addSafekeeping)}) {
        auto* card = withRole("card", new QFrame);
        QVBoxLayout* inside = column(card, 16, 10);
        inside->addWidget(headingLabel(title));
        (this->*add)(*inside);
        layout->addWidget(card);
    }
    layout->addStretch();
    return tab;
}

void SettingsPage::addAppearance(QVBoxLayout& layout)
{
    Preferences& preferences = m_workspace.preferences();
    auto* scheme = new ChoiceBox(tr("Theme"), {{tr("As the system"), 0}, {tr("Light"), 1}, {tr("Dark"), 2}},
                                 static_cast<int>(preferences.scheme()), [&preferences](const Json& chosen) {
                                     preferences.set(preference::scheme, chosen.get<int>());
                                     theme::apply(preferences.scheme());
                                 });

    QLabel* later = mutedLabel(tr("The language changes with the next start."));
    QList<ChoiceBox::Entry> languages{{tr("As the system"), ""}};
    for (const QLocale& locale : availableLanguages()) {
        languages.append({locale.language() == QLocale::English ? "English" : locale.nativeLanguageName(),
                          QLocale::languageToCode(locale.language())});
    }
    auto* language = new ChoiceBox(tr("Language"), languages, preferences.get(preference::language),
                                   [&preferences, later](const Json& chosen) {
                                       preferences.set(preference::language, chosen.get<QString>());
                                       later->show();
                                   });
    layout.addLayout(labelledRow({scheme, language}));
    layout.addWidget(later);
    later->hide();
    layout.addLayout(row({buttonFor(Command::ResetLayout), buttonFor(Command::FindCommand), nullptr}));
}

void SettingsPage::addStarting(QVBoxLayout& layout)
{
    auto* atLogin = new QCheckBox(tr("Start at login"));
    atLogin->setChecked(m_autostart.isOn());
    connect(atLogin, &QCheckBox::clicked, this, [this, atLogin](bool isOn) {
        m_autostart.set(isOn).or_else([this](const Error& problem) { m_workspace.report(problem); });
        atLogin->setChecked(m_autostart.isOn());
    });
    layout.addWidget(atLogin);

    for (const auto& [text, wanted] :
         {std::pair(tr("Start hidden in the tray"), preference::startsHidden),
          std::pair(tr("Keep running in the tray when the window is closed"), preference::closesToTray)}) {
        auto* box = new QCheckBox(text);
        box->setChecked(m_workspace.preferences().get(wanted));
        connect(box, &QCheckBox::toggled, this,
                [this, setting = wanted](bool isOn) { m_workspace.preferences().set(setting, isOn); });
        layout.addWidget(box);
    }
    if (!QSystemTrayIcon::isSystemTrayAvailable()) {
        layout.addWidget(
            mutedLabel(tr("This desktop has no tray, so the window always opens, and closing it quits.")));
    }
}

void SettingsPage::addSafekeeping(QVBoxLayout& layout)
{
    QPushButton* backUp = textButton(tr("Back up now"), "backup-restore");
    connect(backUp, &QPushButton::clicked, this, [this] { showBackups(true); });
    m_backups->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_backups->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout.addWidget(m_backups);
    layout.addLayout(row({backUp, buttonFor(Command::ExportDeck), buttonFor(Command::Import), nullptr}));
}

QPushButton* SettingsPage::buttonFor(Command command) const
{
    QAction* action = m_workspace.commands()[command];
    QPushButton* button = textButton(' ' + action->text());
    button->setIcon(action->icon());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void SettingsPage::showBackups(bool takesOne)
{
    m_workspace.ask(&Workbench::listBackups, takesOne).then(this, [this](const QList<Backup>& backups) {
        m_backups->setText(
            backups.isEmpty()
                ? tr("Every change is saved at once. The first backup follows your first change.")
                : tr("Every change is saved at once. The newest backup is of %1, in %2.")
                      .arg(shortTime(backups.first().time), QFileInfo(backups.first().path).path()));
    });
}

} // namespace qd
