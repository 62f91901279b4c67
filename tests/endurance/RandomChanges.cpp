#include "tests/endurance/RandomChanges.h"

#include "host/base/Crypto.h"
#include "tests/support/OfferingPlugin.h"

namespace qd::test {
namespace {

constexpr int gridSide = 6;
constexpr int cellCount = gridSide * gridSide;
constexpr int pageCount = 4;

Change adminChange(const char* kind, const QByteArray& method, const QByteArray& path, const Json& body)
{
    return {kind, [=](const Subject& subject) { return subject.beginAdmin(method, path, body); }};
}

} // namespace

Change Change::ofTool(const char* tool, const Json& arguments)
{
    return {tool, [=](const Subject& subject) { return subject.agent.beginWrite(tool, arguments); }};
}

Change RandomChanges::next(const Json& state)
{
    const int choice = m_random.below(100);
    if (choice < 28)
        return edit(state);
    if (choice < 36)
        return batch();
    if (choice < 50)
        return Change::ofTool(choice < 41 ? "undo" : "redo");
    if (choice < 56)
        return variable();
    if (choice < 62)
        return Change::ofTool("put_automations", {{"document", automations()}});
    if (choice < 76)
        return choice < 71 ? importOfDeck() : importOfPage();
    return pluginChange(state);
}

Change RandomChanges::edit(const Json& state)
{
    const Json& pages = state["deck"]["value"]["profiles"][0]["pages"];
    const int pageIndex = m_random.below(std::ssize(pages));
    const Json& page = pages[pageIndex];
    const Json widgets = page.value("widgets", Json::array());
    const int cell = m_random.below(cellCount);
    const Json widgetId = widgets.empty() ? "absent" : widgets[cell % widgets.size()]["id"];
    switch (m_random.below(8)) {
    case 0:
    case 1:
        return Change::ofTool("move_widget",
                              {{"widgetId", widgetId}, {"col", cell % gridSide}, {"row", cell / gridSide}});
    case 2:
        return Change::ofTool("remove_widget", {{"widgetId", widgetId}});
    case 3:
        return Change::ofTool("add_page", {{"name", text().left(20)}});
    case 4:
        return Change::ofTool("remove_page", {{"pageId", page["id"]}});
    case 5: {
        const QString path = QString("/profiles/0/pages/%1").arg(pageIndex);
        const Json patch{operation("replace", path + "/name", text().left(20)),
                         operation("replace", path + "/widgets", Json::array())};
        return Change::ofTool("patch_deck", {{"patch", patch}});
    }
    default:
        return Change::ofTool("upsert_widget",
                              {{"pageId", page["id"]}, {"widget", key(page["id"].get<QString>(), cell)}});
    }
}

Change RandomChanges::batch()
{
    const QString page = QString("batch-%1").arg(++m_serial);
    Json edits = Json::array({{{"tool", "add_page"}, {"arguments", {{"pageId", page}}}}});
    for (int cell = m_random.below(cellCount); cell >= 0; --cell)
        edits += {{"tool", "upsert_widget"}, {"arguments", {{"pageId", page}, {"widget", key(page, cell)}}}};
    return Change::ofTool("batch", {{"edits", edits}});
}

Change RandomChanges::variable()
{
    const QByteArray path = "/api/variables/vars.v" + QByteArray::number(m_random.below(8));
    return adminChange("variable", "PUT", path, {{"value", m_random.oneOf({nullptr, text(), text()})}});
}

Change RandomChanges::importOfDeck()
{
    Json file{{"automations", automations()}};
    Json pages;
    for (int number = 0; number < pageCount; ++number)
        pages += pageWithPictures(QString("page-%1").arg(number), file["pictures"]);
    const Json profile{{"id", "default"},
                       {"name", "Default"},
                       {"grid", {{"cols", gridSide}, {"rows", gridSide}}},
                       {"pages", pages}};
    file["deck"] = {{"schema", 4}, {"profiles", Json::array({profile})}};
    return importOf("import a deck", file);
}

Change RandomChanges::importOfPage()
{
    Json pictures;
    const Json page = pageWithPictures("page-0", pictures); // Its ids are likely to be taken.
    return importOf("import a page", {{"page", page}, {"pictures", pictures}});
}

Change RandomChanges::importOf(const char* kind, Json file)
{
    file["quarterdeck"] = 1;
    const QString path = writeFile(m_files.filePath("a.quarterdeck"), QByteArray::fromStdString(file.dump()));
    return adminChange(kind, "POST", "/api/import", {{"path", path}});
}

Change RandomChanges::pluginChange(const Json& state)
{
    const QByteArray id = m_random.below(2) == 0 ? "org.example.one" : "org.example.two";
    const Json listed = state["plugins"]["listed"].value(id.toStdString(), Json());
    if (listed.is_null())
        return installOf("install a plugin", id);
    const QByteArray path = "/api/installed-plugins/" + id;
    const bool isDisabled = listed[1] == "disabled";
    const int choice = m_random.below(10);
    if (choice < (isDisabled ? 5 : 1))
        return adminChange("turn one on or off", "PUT", path + "/enabled", {{"enabled", isDisabled}});
    if (choice < 6)
        return installOf("update a plugin", id);
    return adminChange("remove a plugin", "DELETE", path, {{"deleteData", choice < 8}});
}

Change RandomChanges::installOf(const char* kind, const QByteArray& id)
{
    // Seldom, since a stray child makes each stop take 2 s.
    Package package(QString("1.0.%1").arg(++m_serial),
                    m_random.below(25) == 0 ? QStringList{"child"} : QStringList());
    for (int number = 0; number < 20; ++number)
        package.files[QString("part/%1.txt").arg(number)] = text().toUtf8();
    const QString path = package.with({{"id", id}}).write(m_files.filePath("a.macroDeckPlugin"));
    return adminChange(kind, "POST", "/api/installed-plugins", {{"path", path}, {"allowUnsigned", true}});
}

/// Never the same twice. Some are longer than a page of the database.
QString RandomChanges::text()
{
    return QString("%1 ü ").arg(++m_serial).repeated(m_random.below(40) == 0 ? 1000 : 2);
}

Json RandomChanges::key(const QString& page, int cell)
{
    return merged(keyRunning({counting("presses")}, text()), {{"id", QString("%1-%2").arg(page).arg(cell)},
                                                              {"type", "WIDGET_TYPE_BUTTON"},
                                                              {"col", cell % gridSide},
                                                              {"row", cell / gridSide},
                                                              {"w", 1},
                                                              {"h", 1}});
}

Json RandomChanges::pageWithPictures(const QString& id, Json& pictures)
{
    Json widgets;
    for (int cell = m_random.below(cellCount); cell >= 0; --cell)
        widgets += key(id, cell);
    const QByteArray png = pngOf(QColor::fromRgb(++m_serial));
    const QByteArray icon = "img:" + digestOf(png);
    pictures[icon.toStdString()] = png.toBase64();
    widgets[0]["props"]["icon"] = icon;
    return {{"id", id}, {"name", text().left(20)}, {"widgets", widgets}};
}

Json RandomChanges::automations()
{
    QList<Json> all;
    for (int left = m_random.below(5); left >= 0; --left)
        all << automation(qPrintable(QString("a%1").arg(left)), onRequest, {setting("vars.unused", text())});
    return documentOf(all)["document"];
}

} // namespace qd::test
