#include "ui/window/CommandSearch.h"

#include "host/base/Text.h"
#include "ui/forms/SearchList.h"

namespace qd {

void openCommandSearch(QWidget& window, const QList<QAction*>& actions)
{
    QList<SearchList::Entry> entries;
    for (qsizetype i = 0; i < actions.size(); ++i) {
        if (actions[i]->isEnabled())
            entries.append({QString::number(i), actions[i]->toolTip(), actions[i]->icon()});
    }
    const QString title = Text::tr("Find a command").translated();
    auto* search = new SearchList(Text::tr("Commands").translated(), title);
    search->list().setIconSize({18, 18});
    search->setEntries(entries);
    search->chooseOnClick();
    QDialog* dialog = openPicker(window, title, search, {440, 440});
    QObject::connect(search, &SearchList::chosen, dialog, [dialog, actions](const QString& index) {
        dialog->accept();
        actions[index.toInt()]->trigger();
    });
}

} // namespace qd
