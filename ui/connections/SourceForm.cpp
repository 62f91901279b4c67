#include "ui/connections/SourceForm.h"

#include "host/editing/Edits.h"
#include "ui/connections/SourceArguments.h"
#include "ui/connections/SourceFieldList.h"
#include "ui/forms/Form.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace qd {

SourceForm::SourceForm(Workspace& workspace, const Source& source)
    : m_workspace(workspace)
    , m_savedId(source.id)
    , m_name(new QLineEdit(source.name))
    , m_address(new QLineEdit(source.address))
    , m_headers(new QPlainTextEdit(source.headers))
    , m_interval(new QLineEdit(QString::number(source.interval.count())))
    , m_arguments(new SourceArguments(source))
    , m_fields(new SourceFieldList(source.fields))
    , m_outcome(new Banner)
    , m_test(textButton(tr("Test"), "play"))
    , m_save(withRole("primary", new QPushButton(tr("Save"))))
{
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Such as Weather"));
    m_address->setAccessibleName(tr("Address"));
    m_address->setPlaceholderText("https://api.example.org/weather?q={city}&key={key}");
    m_address->setCursorPosition(0);
    m_headers->setAccessibleName(tr("Headers"));
    m_headers->setPlaceholderText("Authorization: Bearer {token}");
    m_headers->setTabChangesFocus(true);
    m_headers->setFixedHeight(fontMetrics().lineSpacing() * 2 + 22);
    m_interval->setAccessibleName(tr("Seconds between reads"));
    m_interval->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    m_save->setEnabled(false);

    QVBoxLayout* layout = column(this, 0, 10);
    QHBoxLayout* top = labelledRow({m_name, m_interval});
    top->setStretch(0, 3);
    layout->addLayout(top);
    layout->addLayout(labelledRow({m_address}));
    layout->addLayout(labelledRow({m_headers}));
    layout->addWidget(m_arguments);
    layout->addLayout(row({m_test, m_save, nullptr}));
    layout->addWidget(m_outcome);
    layout->addWidget(m_fields, 1);

    for (const QLineEdit* field : {m_name, m_address, m_interval})
        connect(field, &QLineEdit::textChanged, this, &SourceForm::noteChange);
    connect(m_headers, &QPlainTextEdit::textChanged, this, &SourceForm::noteChange);
    connect(m_arguments, &SourceArguments::changed, this, &SourceForm::noteChange);
    connect(m_fields, &SourceFieldList::changed, this, &SourceForm::noteChange);
    connect(m_test, &QPushButton::clicked, this, &SourceForm::test);
    connect(m_address, &QLineEdit::returnPressed, m_test, &QPushButton::click);
    connect(m_save, &QPushButton::clicked, this, &SourceForm::save);
    connect(&workspace, &Workspace::secretsChanged, this, &SourceForm::showSecrets);
    showSecrets();
}

/// Keys refer to it, so it stays as it was first saved.
QString SourceForm::id() const
{
    if (!m_savedId.isEmpty())
        return m_savedId;
    const QString word = wordFrom(m_name->text(), "source");
    const auto isTaken = [this](const QString& each) { return m_workspace.source(each) != nullptr; };
    return isTaken(word) ? lowestFreeId(word + '_', isTaken) : word;
}

Result<Source> SourceForm::read() const
{
    return m_fields->read().and_then([this](const Json& fields) {
        return readJson<Source>({{"id", id()},
                                 {"name", m_name->text()},
                                 {"url", m_address->text()},
                                 {"headers", m_headers->toPlainText()},
                                 {"intervalSeconds", m_interval->text().toInt()},
                                 {"arguments", m_arguments->read()},
                                 {"fields", fields}},
                                readSource)
            .map_error([](const Error& problem) {
                return Error{problem.fault, problem.withoutPlace};
            });
    });
}

void SourceForm::noteChange()
{
    ++m_edits;
    m_arguments->showOnly(placeholdersIn(m_address->text() + '\n' + m_headers->toPlainText()));
    showSecrets();
    orderTabStops(*this);
    m_save->setEnabled(true);
    if (!std::exchange(m_hasChanges, true))
        emit changed();
}

void SourceForm::showSecrets()
{
    const Source source{.id = id(), .address = m_address->text()};
    m_arguments->showSecrets([&](const QString& name) { return m_workspace.hasSecret(source.slotOf(name)); });
}

void SourceForm::test()
{
    const Result<Source> source = read();
    if (!source)
        return m_outcome->say(Tone::Error, revealHidden(source.error().message.translated()));
    m_test->setEnabled(false);
    m_outcome->say(Tone::Information, tr("Asking %1…").arg(source->origin()));
    m_workspace.ask(&Workbench::testSource, *source, m_arguments->typedSecrets())
        .always(this, [this](const Result<SourceReading>& reading) {
            m_test->setEnabled(true);
            if (!reading)
                return m_outcome->say(Tone::Error, revealHidden(reading.error().message.translated()));
            m_outcome->say(Tone::Success,
                           tr("It answered. Choose a value of its answer to make it a field."));
            m_fields->showReading(*reading);
        });
}

void SourceForm::save()
{
    const Result<Source> source = read();
    if (!source)
        return m_outcome->say(Tone::Error, revealHidden(source.error().message.translated()));
    m_savedId = source->id;
    m_workspace.ask(&Workbench::saveSource, *source, m_arguments->typedSecrets())
        .always(this, [this, source = *source, edits = m_edits](const Result<>& outcome) {
            if (!outcome)
                return m_outcome->say(Tone::Error, revealHidden(outcome.error().message.translated()));
            if (edits == m_edits) {
                m_hasChanges = false;
                m_save->setEnabled(false);
                m_arguments->clearSecrets();
            }
            m_outcome->say(Tone::Success,
                           tr("Saved. Choose it for a key under Look, or write %1 anywhere.")
                               .arg("{{src." + source.id + '.' + source.spec().fields.first() + "}}"));
            emit saved(source);
        });
}

} // namespace qd
