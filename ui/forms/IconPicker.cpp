#include "ui/forms/IconPicker.h"

#include "host/render/IconFont.h"
#include "ui/forms/FileDialogs.h"
#include "ui/forms/SearchList.h"
#include "ui/theme/Banner.h"

#include <QImageReader>

namespace qd {
namespace {

QList<SearchList::Entry> iconEntries(const Pictures& pictures)
{
    static const QStringList favourites =
        QString("microphone microphone-off volume-high volume-off headphones webcam video record play-pause "
                "skip-next music-note monitor twitch youtube-play discord message-text console code-braces "
                "git bug rocket folder web email "
                "timer coffee lightbulb star heart home lock camera")
            .split(' ');
    QList<SearchList::Entry> entries;
    for (const QString& icon : pictures.list())
        entries.append({icon, {}, QIcon(pictures.pathOf(icon)), IconButton::tr("Your picture")});
    QStringList names = favourites + iconNames();
    names.removeDuplicates();
    const QMultiHash<QString, QString> synonyms = iconSynonyms();
    for (const QString& name : std::as_const(names))
        entries.append({name, {}, theme::icon(name, Tone::Text), name, synonyms.values(name).join(' ')});
    return entries;
}

QString pictureFilter()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    return IconButton::tr("Pictures (%1)").arg(patterns.join(' '));
}

} // namespace

IconButton::IconButton(const QString& name, const QString& icon, Pictures pictures)
    : m_pictures(std::move(pictures))
{
    withRole("well", this);
    setAccessibleName(name);
    setToolTip(tr("Choose an icon or a picture"));
    setIconSize({22, 22});
    showIcon(icon);
    connect(this, &QToolButton::clicked, this, &IconButton::openSearch);
}

void IconButton::showIcon(const QString& icon)
{
    setIcon(m_pictures.has(icon)        ? QIcon(m_pictures.pathOf(icon))
            : iconGlyph(icon).isEmpty() ? theme::icon("image")
                                        : theme::icon(icon, Tone::Text));
}

void IconButton::openSearch()
{
    auto* search = new SearchList(tr("Icons"), tr("Search icons"));
    QListView& list = search->list();
    list.setViewMode(QListView::IconMode);
    list.setMovement(QListView::Static);
    list.setResizeMode(QListView::Adjust);
    list.setUniformItemSizes(true);
    list.setIconSize({30, 30});
    search->setCellSize({50, 46});
    search->chooseOnClick();
    search->setEntries(iconEntries(m_pictures));

    auto* problem = new Banner;
    QPushButton* own = textButton(tr("Use your own picture…"), "image");
    QPushButton* none = textButton(tr("No icon"));
    search->layout()->addWidget(problem);
    static_cast<QBoxLayout*>(search->layout())->addLayout(row({own, nullptr, none}));

    QDialog* dialog = openPicker(*this, tr("Choose an icon"), search, {548, 480});
    const auto pick = [this, dialog](const QString& icon) {
        dialog->accept();
        showIcon(icon);
        emit picked(icon);
    };
    connect(search, &SearchList::chosen, this, pick);
    connect(none, &QPushButton::clicked, this, [pick] { pick({}); });
    connect(own, &QPushButton::clicked, this, [this, dialog, problem, pick] {
        askForFile(*dialog, tr("Use your own picture"), pictureFilter(),
                   [this, problem, pick](const QString& path) {
                       const Result<QString> icon = m_pictures.adopt(path);
                       if (!icon.map(pick))
                           problem->say(Tone::Error, icon.error().message.translated());
                   });
    });
}

} // namespace qd
