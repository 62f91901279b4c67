#include "ui/forms/FileDialogs.h"

#include <QFileDialog>

namespace qd {
namespace {

QFileDialog* newFileDialog(QWidget& owner, const QString& title, QFileDialog::FileMode mode,
                           const PathChosen& chosen)
{
    static QString lastFolder = QDir::homePath();
    auto* dialog = new QFileDialog(&owner, title, lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, [chosen](const QString& path) {
        lastFolder = QFileInfo(path).path();
        chosen(path);
    });
    return dialog;
}

} // namespace

void askForFile(QWidget& owner, const QString& title, const QString& filter, const PathChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(owner, title, QFileDialog::ExistingFile, chosen);
    dialog->setNameFilter(filter);
    dialog->open();
}

void askForFolder(QWidget& owner, const QString& title, const PathChosen& chosen)
{
    newFileDialog(owner, title, QFileDialog::Directory, chosen)->open();
}

void askWhereToSave(QWidget& owner, const QString& title, const QString& name, const QStringList& filters,
                    const PathChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(owner, title, QFileDialog::AnyFile, chosen);
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    useSuffixOf(filters.first());
    dialog->selectFile(name + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    dialog->open();
}

} // namespace qd
