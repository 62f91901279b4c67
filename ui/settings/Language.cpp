#include "ui/settings/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace qd {

QList<QLocale> availableLanguages()
{
    QList<QLocale> languages{QLocale(QLocale::English)};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList())
        languages << QLocale(file.baseName().section('_', 1));
    return languages;
}

void installLanguage(const QString& language)
{
    static QTranslator ours;
    static QTranslator qts;
    QCoreApplication::removeTranslator(&ours);
    QCoreApplication::removeTranslator(&qts);
    const QList<QLocale> available = availableLanguages();
    // One by one, since English has no file, and Qt would go on to a language that the user likes less.
    for (const QString& name : language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language}) {
        const auto found = std::ranges::find(available, QLocale(name).language(), &QLocale::language);
        if (found == available.end())
            continue;
        if (!language.isEmpty() && QLocale().language() != found->language())
            QLocale::setDefault(*found);
        if (ours.load(*found, "quarterdeck", "_", ":/translations"))
            QCoreApplication::installTranslator(&ours);
        if (found != available.begin() &&
            qts.load(*found, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&qts);
        return;
    }
}

} // namespace qd
