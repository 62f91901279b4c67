#include "tests/runner/Suite.h"

namespace qd::test {

/// docs/actions.md is written from the built-ins' declarations. QUARTERDECK_UPDATE_DOCS=1 writes it anew.
class ReferenceTest : public QObject {
    Q_OBJECT

    static QString code(const QString& text) { return '`' + text + '`'; }
    static QString tableRow(const QStringList& cells) { return "| " + cells.join(" | ") + " |\n"; }
    static QString tableHead(const QStringList& titles)
    {
        return '\n' + tableRow(titles) + QString("|---").repeated(titles.size()) + "|\n";
    }

    static QString lineOf(const ArgumentSpec& argument)
    {
        QStringList notes{argument.choices.isEmpty() ? QString::fromUtf8(argumentKindNames.at(
                                                           static_cast<std::size_t>(argument.kind)))
                                                     : argument.choices.join(" or ")};
        if (argument.range)
            notes.first() = exactText(argument.range->first) + " to " + exactText(argument.range->second);
        if (!argument.defaultValue.is_null()) {
            notes << "default " + exactText(readScalar(Field(argument.defaultValue)));
        } else if (!argument.isRequired) {
            notes << "optional";
        }
        return code(argument.name) + " (" + notes.join(", ") +
               "): " + QString(argument.description.english()).replace('*', "\\*");
    }

    static QString rowOf(const ActionSpec& action)
    {
        QStringList arguments;
        std::ranges::transform(action.arguments, std::back_inserter(arguments), lineOf);
        QString does = action.description.english();
        if (action.active)
            does += " Lights with " + code(action.active->variable) + '.';
        if (!action.sliderArgument.isEmpty())
            does += " A slider can drive " + code(action.sliderArgument) + '.';
        return tableRow({code(action.id), does, arguments.join("<br>")});
    }

    static QString sectionOf(const ProviderInfo& info)
    {
        QString text = "\n## " + code(info.id) + "\n\n" + info.description.english() + '\n';
        if (!info.actions.isEmpty())
            text += tableHead({"Action", "Does", "Arguments"});
        for (const ActionSpec& action : info.actions)
            text += rowOf(action);
        if (!info.variables.isEmpty())
            text += tableHead({"Variable", "Kind", "Holds"});
        for (const VariableSpec& variable : info.variables) {
            const QString kind =
                variable.choices.isEmpty()
                    ? QString::fromUtf8(variableKindNames.at(static_cast<std::size_t>(variable.kind)))
                    : variable.choices.join(", ");
            text += tableRow({code(variable.name),
                              variable.unit.isEmpty() ? kind : kind + " (" + variable.unit + ')',
                              variable.description.english()});
        }
        if (!info.events.isEmpty())
            text += tableHead({"Event", "Fields", "When"});
        for (const EventSpec& event : info.events) {
            text += tableRow({code(event.id),
                              event.fields.isEmpty() ? QString() : code(event.fields.join("`, `")),
                              event.description.english()});
        }
        return text;
    }

private slots:
    void theManualMatchesTheDeclarations()
    {
        TestHost host;
        QString page = "<!-- Generated from the declarations in host/builtins. To update it: "
                       "QUARTERDECK_UPDATE_DOCS=1 ctest --preset release -R Reference -->\n"
                       "# Built-in actions\n\nEach heading is a `plugin` for a `doAction` block. [On the "
                       "desktop](desktop.md) says what "
                       "keystrokes, launches, media and notifications need.\n";
        host.onHost([&](Host& inside) {
            for (const Provider* provider : inside.catalogue().providers())
                page += sectionOf(provider->info());
        });
        QFile file(QUARTERDECK_SOURCE "/docs/actions.md");
        if (qEnvironmentVariableIsSet("QUARTERDECK_UPDATE_DOCS") && file.open(QIODevice::WriteOnly)) {
            file.write(page.toUtf8());
            file.close();
        }
        QCOMPARE(QString(contentsOf(file.fileName())).split('\n'), page.split('\n'));
    }
};

QD_SUITE(ReferenceTest);

} // namespace qd::test

#include "ReferenceTest.moc"
