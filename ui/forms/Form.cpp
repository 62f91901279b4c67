#include "ui/forms/Form.h"

#include "host/deck/WidgetJson.h"

#include "ui/forms/ColourPicker.h"
#include "ui/forms/IconPicker.h"

#include <QWheelEvent>

namespace qd {

ChoiceBox::ChoiceBox(const QString& name, const QList<Entry>& entries, const Json& current,
                     const std::function<void(const Json&)>& choose)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (const Entry& entry : entries)
        addItem(revealHidden(entry.label));
    const auto found = std::ranges::find(entries, current, &Entry::value);
    // What a plugin no longer offers is still shown as it is.
    if (found == entries.end() && !isBlank(current)) {
        addItem(revealHidden(current.is_string() ? current.get<QString>()
                                                 : QString::fromStdString(current.dump())));
    }
    setPlaceholderText(TextField::tr("Choose…"));
    setCurrentIndex(found != entries.end() || !isBlank(current) ? static_cast<int>(found - entries.begin())
                                                                : -1);
    connect(this, &QComboBox::currentIndexChanged, this, [entries, choose](int index) {
        if (index >= 0 && index < entries.size())
            choose(entries[index].value);
    });
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QVBoxLayout* labelled(const QString& label, QWidget* field)
{
    QVBoxLayout* layout = column(nullptr, 0, 4);
    layout->addWidget(mutedLabel(label));
    layout->addWidget(field);
    return layout;
}

QHBoxLayout* labelledRow(std::initializer_list<QWidget*> fields)
{
    QHBoxLayout* layout = row({}, 8);
    for (QWidget* field : fields) {
        QVBoxLayout* pair =
            labelled((field->focusProxy() ? field->focusProxy() : field)->accessibleName(), field);
        pair->setAlignment(Qt::AlignTop);
        layout->addLayout(pair, 1);
    }
    return layout;
}

void offerChoicesOf(const ArgumentSpec& argument, TextField& field, const FetchChoices& fetch)
{
    const auto show = [field = QPointer(&field)](const Result<QList<Choice>>& choices) {
        if (field)
            field->setChoices(choices);
    };
    if (argument.hasLiveChoices && fetch) {
        field.offerChoices([fetch, show] { fetch(show); });
    } else if (!argument.choices.isEmpty()) {
        field.offerChoices([show, choices = fixedChoicesOf(argument)] { show(choices); });
    }
}

QList<ChoiceBox::Entry> choiceEntriesOf(const ArgumentSpec& argument)
{
    const QHash<QString, QString> plainWords{{"true", TextField::tr("Yes")}, {"false", TextField::tr("No")}};
    QList<ChoiceBox::Entry> entries;
    if (!argument.isRequired && isBlank(argument.defaultValue))
        entries.append({TextField::tr("Not set"), {}});
    for (const Choice& choice :
         argument.kind == ArgumentKind::Bool ? unlabelled({"true", "false"}) : fixedChoicesOf(argument)) {
        entries.append({choice.label.isEmpty() ? plainWords.value(choice.value, choice.value) : choice.label,
                        choice.value});
    }
    return entries;
}

QPushButton* addingButton(const QString& text, const std::function<void()>& add)
{
    QPushButton* button = withRole("quiet", textButton(text, "plus", Tone::Information));
    QObject::connect(button, &QPushButton::clicked, button, add);
    return button;
}

TextField* Fields::custom(const QString& name, const Place& place, const QString& shown, const Reading& read,
                          TextField::Options options) const
{
    Draft* draft = m_draft;
    const auto save = [draft, place, read](const QString& text, const QString& mergeKey) {
        return read(text).and_then([&](const Json& value) { return draft->set(place, value, mergeKey); });
    };
    options.inputs = m_inputs;
    options.sourcePrefix = [draft] {
        return readJson<QString>(draft->at(Place("/sources")), readSourcePrefix).value_or(QString());
    };
    options.outlastsInterruptions = !options.isLive && draft->runsByItself();
    auto* field = standingFor(place, new TextField(workspace(), name, shown, save, std::move(options)));
    adopt(*field);
    return field;
}

void Fields::adopt(TextField& field) const
{
    QObject::connect(&field, &TextField::typingChanged, m_draft,
                     [draft = m_draft, &field](bool isTyping) { draft->setTyping(&field, isTyping); });
    QObject::connect(m_draft, &Draft::settling, &field, &TextField::finish);
    QObject::connect(m_draft, &Draft::superseded, &field, &TextField::abandon);
}

FetchChoices Fields::choiceFetcher(const QString& providerId, const std::function<ChoiceQuery()>& query) const
{
    // Not about the field, since one that is gone by then would turn a plugin being offline into a notice.
    return [&workspace = workspace(), providerId, query](const Callback<QList<Choice>>& done) {
        workspace.ask(&Workbench::choices, providerId, query()).always(&workspace, done);
    };
}

TextField* Fields::text(const QString& name, const Place& place, TextField::Options options) const
{
    const auto read = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    return custom(name, place, m_draft->textAt(place), read, std::move(options));
}

TextField* Fields::number(const QString& name, const Place& place, const QString& placeholder) const
{
    const auto read = [](const QString& text) -> Result<Json> {
        return text.trimmed().isEmpty()
                   ? Json()
                   : readTypedNumber(text).map([](double number) { return toJson(number); });
    };
    const Json& value = m_draft->at(place);
    return custom(name, place, value.is_number() ? exactText(value.get<double>()) : QString(), read,
                  {placeholder});
}

ChoiceBox* Fields::choice(const QString& name, const Place& place,
                          const QList<ChoiceBox::Entry>& entries) const
{
    return choice(name, place, entries, m_draft->at(place),
                  [draft = m_draft, place](const Json& value) { draft->reshape(place, value); });
}

ChoiceBox* Fields::choice(const QString& name, const Place& place, const QList<ChoiceBox::Entry>& entries,
                          const Json& current, const std::function<void(const Json&)>& choose) const
{
    auto* box = standingFor(place, new ChoiceBox(name, entries, current, choose));
    QObject::connect(m_draft, &Draft::superseded, box, [box] { box->blockSignals(true); });
    return box;
}

QCheckBox* Fields::check(const QString& name, const Place& place, bool usual) const
{
    auto* box = standingFor(place, new QCheckBox(name));
    box->setChecked(m_draft->at(place).is_boolean() ? m_draft->at(place).get<bool>() : usual);
    QObject::connect(box, &QCheckBox::toggled, m_draft, [draft = m_draft, place, usual](bool isOn) {
        draft->set(place, isOn == usual ? Json() : Json(isOn));
    });
    return box;
}

QWidget* Fields::colour(const QString& name, const Place& place) const
{
    auto* picker =
        standingFor(place, new ColourPicker(name, m_draft->textAt(place), place.back() == "fgColor"));
    QObject::connect(picker, &ColourPicker::picked, m_draft, [draft = m_draft, place](const QString& colour) {
        draft->set(place, colour.isEmpty() ? Json() : Json(colour));
    });
    return picker;
}

QWidget* Fields::icon(const QString& name, const Place& place) const
{
    auto* button = standingFor(place, new IconButton(name, m_draft->textAt(place), workspace().pictures()));
    QObject::connect(button, &IconButton::picked, m_draft, [draft = m_draft, place](const QString& icon) {
        draft->set(place, icon.isEmpty() ? Json() : Json(icon));
    });
    return button;
}

QToolButton* Fields::remover(const QString& name, const Place& item) const
{
    QToolButton* button = iconButton(name, "close");
    QObject::connect(button, &QToolButton::clicked, m_draft, [draft = m_draft, item] {
        draft->reshape([&](Json& json) { removeItem(json, item); }, item.parent_pointer());
    });
    return button;
}

Result<double> readTypedNumber(const QString& text)
{
    if (const std::optional<double> number = numberIn(text.trimmed()))
        return *number;
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    const double number = locale.toDouble(text, &isNumber);
    if (!isNumber || !std::isfinite(number))
        return fail(Fault::Invalid, Text::tr("%1 is not a number.").arg(inQuotes(text)));
    return number;
}

void removeItem(Json& json, const Place& item)
{
    if (json.contains(item))
        json[item.parent_pointer()].erase(std::stoul(item.back()));
}

} // namespace qd
