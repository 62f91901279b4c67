#include "ui/connections/SourceFieldList.h"

#include "host/editing/Edits.h"
#include "ui/forms/Form.h"
#include "ui/theme/Table.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace qd {

QString wordFrom(const QString& text, const QString& fallback)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    const QString plain = text.toLower().normalized(QString::NormalizationForm_KD).remove(accents);
    const QString word = plain.split(others, Qt::SkipEmptyParts).join('_').left(40);
    return word.isEmpty() ? fallback : word;
}

SourceFieldList::SourceFieldList(const TextMap& fields)
    : m_rows(column(nullptr, 0, 6))
    , m_samples(new Table(tr("Its answer"), {tr("In its answer"), tr("Value")}, 1,
                          tr("Test it to see what it answers.")))
{
    for (const auto& [name, pointer] : fields)
        addLine(name, pointer);
    m_samples->setWidestFirstCell(320);
    m_samples->setMinimumHeight(130);
    const auto addSelected = [this] { addSample(m_samples->selectedKey().mid(1)); };
    connect(m_samples, &Table::itemClicked, this, addSelected);
    connect(m_samples, &Table::itemActivated, this, addSelected);

    QVBoxLayout* layout = column(this, 0, 8);
    layout->addLayout(row({headingLabel(tr("Fields")), nullptr,
                           addingButton(tr("Add a field"), [this] { addLine({}, {}).name->setFocus(); })}));
    layout->addLayout(m_rows);
    layout->addWidget(m_samples, 1);
}

SourceFieldList::Line SourceFieldList::addLine(const QString& name, const QString& pointer)
{
    const Line line{new QWidget, new QLineEdit(name), new QLineEdit(pointer), new ElidedLabel};
    line.name->setAccessibleName(tr("Name of the field"));
    line.name->setPlaceholderText(tr("Name"));
    line.pointer->setAccessibleName(tr("JSON Pointer"));
    line.pointer->setPlaceholderText("/main/temp");
    for (const QLineEdit* field : {line.name, line.pointer})
        connect(field, &QLineEdit::textChanged, this, &SourceFieldList::changed);
    QToolButton* remove = iconButton(tr("Remove the field"), "close");
    connect(remove, &QToolButton::clicked, this, [this, holder = line.holder] {
        m_lines.removeIf([holder](const Line& each) { return each.holder == holder; });
        holder->deleteLater();
        emit changed();
    });
    QHBoxLayout* parts = row({line.name, line.pointer, line.value, remove}, 8);
    for (int index = 0; const int share : {2, 3, 2})
        parts->setStretch(index++, share);
    column(line.holder)->addLayout(parts);
    m_rows->addWidget(line.holder);
    line.holder->setVisible(true);
    m_lines << line;
    emit changed();
    return line;
}

void SourceFieldList::addSample(const QString& pointer)
{
    const auto sample = std::ranges::find(m_reading.samples, pointer, &std::pair<QString, Value>::first);
    if (sample == m_reading.samples.end() || std::ranges::any_of(m_lines, [&](const Line& line) {
            return line.pointer->text() == pointer && !line.name->text().isEmpty();
        }))
        return;
    const auto isTaken = [this](const QString& name) {
        return Source::statusFields().contains(name) ||
               std::ranges::any_of(m_lines, [&](const Line& line) { return line.name->text() == name; });
    };
    // The place in a list says nothing of what is there.
    static const QRegularExpression indices(R"((/\d+)+\z)");
    const QString word = wordFrom(QString(pointer).remove(indices).section('/', -1), "value");
    addLine(isTaken(word) ? lowestFreeId(word + '_', isTaken) : word, pointer)
        .value->setText(revealHidden(exactText(sample->second)));
}

Result<Json> SourceFieldList::read() const
{
    Json fields = Json::object();
    for (const Line& line : m_lines) {
        const QString name = line.name->text().trimmed();
        if (name.isEmpty() && line.pointer->text().isEmpty())
            continue;
        if (!fields.emplace(name.toStdString(), line.pointer->text()).second) {
            return fail(Fault::Invalid,
                        Text::tr("There are two fields with the name %1.").arg(inQuotes(name)));
        }
    }
    return fields;
}

void SourceFieldList::showReading(const SourceReading& reading)
{
    m_reading = reading;
    for (const Line& line : std::as_const(m_lines)) {
        const auto found = reading.fields.find(line.name->text().trimmed());
        line.value->setText(found == reading.fields.end() ? tr("Not in the answer")
                                                          : revealHidden(exactText(found->second)));
    }
    QList<Table::Line> lines;
    // The whole answer's pointer is empty, which a key must not be.
    for (const auto& [pointer, value] : reading.samples)
        lines.append({'#' + pointer, {pointer, exactText(value)}});
    m_samples->setLines(lines);
}

} // namespace qd
