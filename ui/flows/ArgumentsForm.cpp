#include "ui/flows/ArgumentsForm.h"

#include "host/builtins/core/Stroke.h"
#include "host/flows/BlockJson.h"
#include "ui/flows/Operands.h"
#include "ui/flows/Steps.h"
#include "ui/forms/FileDialogs.h"
#include "ui/forms/HotkeyRecorder.h"
#include "ui/forms/SecretField.h"

#include <QCoreApplication>

namespace qd {
namespace {

/// One argument of one step.
class ArgumentField {
    Q_DECLARE_TR_FUNCTIONS(qd::ArgumentField)

public:
    ArgumentField(Fields fields, Place block, ArgumentSpec argument)
        : m_fields(std::move(fields))
        , m_block(std::move(block))
        , m_place(m_block / "args" / argument.name.toStdString())
        , m_argument(std::move(argument))
    {
    }

    QWidget* build() const
    {
        const Json& given = m_fields.draft().at(m_place);
        const QString shown = textOfOperand(given, Spelling::Text);
        if (m_argument.kind == ArgumentKind::Secret && given.is_null())
            return secretField();
        if ((m_argument.kind == ArgumentKind::Bool || m_argument.kind == ArgumentKind::Choice) &&
            !shown.contains("{{"))
            return choiceField(shown);
        return textField(shown);
    }

private:
    /// Blank if the form is about to be built again, and another kind of step has taken its place.
    DoAction call() const
    {
        const Block block = blockAt(m_fields.draft(), m_block);
        return std::holds_alternative<DoAction>(block.step) ? std::get<DoAction>(block.step) : DoAction();
    }

    QWidget* choiceField(const QString& shown) const
    {
        const bool isFlag = m_argument.kind == ArgumentKind::Bool;
        const QHash<QString, QString> plainWords{{"true", tr("Yes")}, {"false", tr("No")}};
        QList<ChoiceBox::Entry> entries;
        if (!m_argument.isRequired && isBlank(m_argument.defaultValue))
            entries.append({tr("Not set"), {}});
        for (const QString& choice : isFlag ? QStringList{"true", "false"} : m_argument.choices)
            entries.append({plainWords.value(choice, choice), choice});
        const QString current = shown.isEmpty() ? defaultText() : shown;
        return m_fields.choice(
            labelOf(m_argument), m_place, entries, current.isEmpty() ? Json() : Json(current),
            [field = *this, isFlag](const Json& value) {
                field.m_fields.draft().set(field.m_place, value.is_null() ? Json()
                                                          : isFlag        ? Json{{"bool", value == "true"}}
                                                                          : Json{{"text", value}});
            });
    }

    QString defaultText() const
    {
        const Json& value = m_argument.defaultValue;
        return value.is_null()     ? QString()
               : value.is_string() ? value.get<QString>()
                                   : QString::fromStdString(value.dump());
    }

    QWidget* textField(const QString& shown) const
    {
        const auto read = [argument = m_argument](const QString& text) -> Result<Json> {
            if (text.isEmpty())
                return Json();
            if (argument.kind == ArgumentKind::Secret) {
                return fail(Fault::Refused,
                            Text::tr("This is a secret. Clear the field, and then enter it again."));
            }
            return operandFromText(text,
                                   argument.kind == ArgumentKind::Number ? Spelling::Number : Spelling::Text)
                .and_then([&](const Json& operand) {
                    const bool isFixed =
                        operand.contains("number") ||
                        (operand.contains("text") && !(text.contains("{{") && Template::parse(text)));
                    return isFixed ? convertArgument(argument, readScalar(Field(operand.front())))
                                         .map([&](const Json&) { return operand; })
                                   : Result<Json>(operand);
                });
        };
        const QString hint = !defaultText().isEmpty()       ? defaultText()
                             : m_argument.example.isEmpty() ? QString()
                                                            : tr("Such as %1").arg(m_argument.example);
        const bool hasLines =
            m_argument.entry == TextEntry::Lines || m_argument.kind == ArgumentKind::Structured;
        TextField* field = m_fields.custom(
            labelOf(m_argument), m_place, shown, read,
            {.placeholder = revealHidden(hint), .syntax = Syntax::Template, .hasLines = hasLines});
        if (m_argument.hasLiveChoices) {
            field->offerChoices([self = *this, field] { self.fetchChoices(*field); });
        } else if (!m_argument.choices.isEmpty()) {
            field->offerChoices(
                [field, choices = m_argument.choices] { field->setChoices(unlabelled(choices)); });
        }
        if (m_argument.entry == TextEntry::Hotkey)
            addRecorder(*field);
        if (m_argument.entry == TextEntry::File || m_argument.entry == TextEntry::Folder)
            addBrowser(*field);
        return field;
    }

    void fetchChoices(TextField& field) const
    {
        const DoAction step = call();
        const ActionSpec* action = m_fields.workspace().action(step.provider, step.action);
        Json others = Json::object();
        for (const auto& [name, operand] : step.arguments) {
            const ArgumentSpec* other = action && operand.fixed() ? action->argument(name) : nullptr;
            if (other && other->kind != ArgumentKind::Secret)
                others[name.toStdString()] = convertArgument(*other, *operand.fixed()).value_or(Json());
        }
        // Not about the field, since one that is gone by then would turn a plugin being offline into a
        // notice.
        m_fields.workspace()
            .ask(&Workbench::choices, step.provider,
                 ChoiceQuery{step.action, m_argument.name, withoutNulls(others)})
            .always(&m_fields.workspace(), [field = QPointer(&field)](const Result<QList<Choice>>& choices) {
                if (field)
                    field->setChoices(choices);
            });
    }

    static void addRecorder(TextField& field)
    {
        auto* recorder = new HotkeyRecorder;
        QObject::connect(recorder, &HotkeyRecorder::recorded, &field, [&field](QKeyCombination keys) {
            if (const QString text = hotkeyText(keys); !text.isEmpty())
                field.enter(text);
        });
        field.addButton(recorder);
    }

    void addBrowser(TextField& field) const
    {
        const QString title = tr("Browse: %1").arg(labelOf(m_argument));
        QToolButton* browse = iconButton(title, "folder-outline");
        QObject::connect(browse, &QToolButton::clicked, &field,
                         [&field, title, isFolder = m_argument.entry == TextEntry::Folder] {
                             const PathChosen enter = [&field](const QString& path) { field.enter(path); };
                             isFolder ? askForFolder(field, title, enter)
                                      : askForFile(field, title, {}, enter);
                         });
        field.addButton(browse);
    }

    QWidget* secretField() const
    {
        Draft& draft = m_fields.draft();
        const auto slot = [self = *this, &draft] {
            return SecretSlot({draft.owner().kind, draft.owner().id, draft.name()}, self.call(),
                              self.m_argument.name);
        };
        return standingFor(m_place, new SecretField(draft, labelOf(m_argument), slot));
    }

    Fields m_fields;
    Place m_block;
    Place m_place;
    ArgumentSpec m_argument;
};

} // namespace

void addArgumentFields(QVBoxLayout& layout, const Fields& fields, const Place& block)
{
    const auto call = std::get<DoAction>(blockAt(fields.draft(), block).step);
    const ActionSpec* action = fields.workspace().action(call.provider, call.action);
    QList<ArgumentSpec> arguments = action ? action->arguments : QList<ArgumentSpec>();
    // Those of a plugin that is away, or that it no longer declares, can still be changed or cleared.
    for (const auto& given : call.arguments) {
        if (!action || !action->argument(given.first))
            arguments.append({given.first});
    }
    if (action && arguments.isEmpty())
        layout.addWidget(mutedLabel(revealHidden(action->description.translated())));
    for (const ArgumentSpec& argument : std::as_const(arguments)) {
        QWidget* field = ArgumentField(fields, block, argument).build();
        QVBoxLayout* pair = labelled(labelOf(argument), field);
        for (QWidget* part : {pair->itemAt(0)->widget(), field})
            part->setToolTip(plainToolTip(argument.description.translated()));
        layout.addLayout(pair);
    }
}

Block blockAt(const Draft& draft, const Place& block)
{
    int blocksLeft = maxBlocks;
    const auto read = [&](const Field& list) { return readBlocks(list, blocksLeft).front(); };
    return readJson<Block>(Json::array({draft.at(block)}), read).value_or(Block());
}

} // namespace qd
