#include "ui/prompts/FactSheet.h"

#include "ui/theme/Theme.h"

#include <QFontDatabase>
#include <QScreen>
#include <QScrollBar>
#include <QTextTable>

#include <memory>

namespace qd {
namespace {

constexpr int sheetWidth = 540;

} // namespace

FactSheet::FactSheet()
{
    setReadOnly(true);
    setAccessibleName(tr("Details"));
    setMinimumWidth(sheetWidth);
    document()->setDocumentMargin(12);
}

void FactSheet::addSection(const QString& heading, const QList<Fact>& facts)
{
    QTextCharFormat headingFormat;
    headingFormat.setFontWeight(QFont::Bold);
    QTextCharFormat labelFormat;
    labelFormat.setForeground(theme::colour(Tone::Muted));
    QTextCharFormat valueFormat;
    valueFormat.setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QTextTableFormat tableFormat;
    tableFormat.setBorder(0);
    tableFormat.setCellSpacing(0);
    tableFormat.setCellPadding(2);
    tableFormat.setTopMargin(4);
    tableFormat.setBottomMargin(10);
    tableFormat.setLayoutDirection(Qt::LeftToRight);
    tableFormat.setColumnWidthConstraints(
        {QTextLength(QTextLength::PercentageLength, 24), QTextLength(QTextLength::PercentageLength, 76)});

    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    cursor.insertText(revealHidden(heading), headingFormat);
    const QTextTable* table = cursor.insertTable(static_cast<int>(facts.size()), 2, tableFormat);
    for (int line = 0; const Fact& fact : facts) {
        table->cellAt(line, 0).firstCursorPosition().insertText(fact.label.translated(), labelFormat);
        table->cellAt(line++, 1).firstCursorPosition().insertText(revealHidden(fact.value), valueFormat);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

bool FactSheet::overflows() const
{
    return contentHeight() > tallest();
}

QSize FactSheet::sizeHint() const
{
    return {sheetWidth, std::min(contentHeight(), tallest())};
}

int FactSheet::tallest() const
{
    constexpr int roomForTheRestOfThePrompt = 380;
    return std::clamp(screen()->availableSize().height() - roomForTheRestOfThePrompt, 70, 400);
}

int FactSheet::contentHeight() const
{
    const std::unique_ptr<QTextDocument> measured(document()->clone());
    measured->setDocumentMargin(document()->documentMargin());
    measured->setTextWidth(sheetWidth - verticalScrollBar()->sizeHint().width());
    return qCeil(measured->size().height()) + 2 * frameWidth() + 2;
}

} // namespace qd
