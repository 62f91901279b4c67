#include "ui/connections/SourceArguments.h"

#include "ui/theme/Parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace qd {

SourceArguments::SourceArguments(const Source& source) : m_grid(new QGridLayout)
{
    m_grid->setColumnStretch(1, 1);
    QVBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(mutedLabel(
        tr("A {name} in the address or a header is an argument. Each key can give it a value of its own, "
           "unless it is secret.")));
    layout->addLayout(m_grid);
    for (const auto& [name, argument] : source.arguments) {
        addLine(name, argument);
        m_shown << name;
    }
}

void SourceArguments::addLine(const QString& name, const Source::Argument& argument)
{
    const Line line{plainLabel(name), new QLineEdit(argument.usual), new QCheckBox(tr("Secret"))};
    line.value->setAccessibleName(name);
    line.isSecret->setAccessibleName(tr("%1 is secret").arg(name));
    connect(line.isSecret, &QCheckBox::toggled, line.value, [value = line.value](bool isSecret) {
        value->setEchoMode(isSecret ? QLineEdit::Password : QLineEdit::Normal);
    });
    line.isSecret->setChecked(argument.isSecret);
    connect(line.isSecret, &QCheckBox::toggled, this, &SourceArguments::changed);
    connect(line.value, &QLineEdit::textEdited, this, &SourceArguments::changed);
    const int index = m_grid->rowCount();
    m_grid->addWidget(line.label, index, 0);
    m_grid->addWidget(line.value, index, 1);
    m_grid->addWidget(line.isSecret, index, 2);
    m_lines.emplace(name, line);
}

void SourceArguments::showOnly(const QStringList& names)
{
    // Agents can read a usual value, so what sounds like a secret starts as one.
    static const QRegularExpression secretive("key|token|secret|pass|auth|appid",
                                              QRegularExpression::CaseInsensitiveOption);
    m_shown = names;
    for (const QString& name : names) {
        if (!m_lines.contains(name))
            addLine(name, {.isSecret = name.contains(secretive)});
    }
    for (const auto& [name, line] : m_lines) {
        for (QWidget* part : std::initializer_list<QWidget*>{line.label, line.value, line.isSecret})
            part->setVisible(names.contains(name));
    }
}

void SourceArguments::showSecrets(const std::function<bool(const QString&)>& isSet)
{
    for (const auto& [name, line] : m_lines) {
        line.value->setPlaceholderText(!line.isSecret->isChecked()
                                           ? tr("Its usual value, which the test uses too")
                                       : isSet(name) ? tr("Set. Type to replace it")
                                                     : tr("Not set for this server"));
    }
}

Json SourceArguments::read() const
{
    Json arguments = Json::object();
    for (const QString& name : m_shown) {
        const Line& line = m_lines.at(name);
        arguments[name.toStdString()] =
            line.isSecret->isChecked() ? Json{{"secret", true}} : Json{{"default", line.value->text()}};
    }
    return arguments;
}

TextMap SourceArguments::typedSecrets() const
{
    TextMap secrets;
    for (const QString& name : m_shown) {
        const Line& line = m_lines.at(name);
        if (const QString secret = line.value->text().trimmed();
            line.isSecret->isChecked() && !secret.isEmpty())
            secrets.emplace(name, secret);
    }
    return secrets;
}

void SourceArguments::clearSecrets()
{
    for (const auto& [name, line] : m_lines) {
        if (line.isSecret->isChecked())
            line.value->clear();
    }
}

} // namespace qd
