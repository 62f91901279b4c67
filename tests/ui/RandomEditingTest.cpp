#include "tests/runner/Suite.h"
#include "tests/support/RandomParts.h"
#include "tests/ui/Editing.h"
#include "ui/forms/FormArea.h"
#include "ui/forms/SearchList.h"

#include <QComboBox>
#include <QMenu>
#include <QTabBar>

namespace qd::test {

/// Forms for keys and automations of every shape. QUARTERDECK_EDITING_SEEDS makes the second test longer.
class RandomEditingTest : public QObject {
    Q_OBJECT

    static constexpr QPoint cell{2, 0};

    static void plant(Editing& person, RandomParts& random)
    {
        person.settle();
        person.host.plant(merged(random.widget(), {{"id", "k0"}, {"col", 2}, {"row", 0}}));
    }

    template <typename Widget>
    static Widget* anyIn(const QWidget& holder, RandomParts& random)
    {
        // Those that would run something, or open the file system or the system's colour dialog.
        static const QRegularExpression spared("Test|Browse|Other|Icon|Record");
        QList<Widget*> all = holder.findChildren<Widget*>();
        all.removeIf([](const Widget* each) {
            return !each->isVisible() ||
                   (each->accessibleName() + each->property("text").toString()).contains(spared);
        });
        return all.isEmpty() ? nullptr : all[random.below(all.size())];
    }

    static void answerWhatOpened(RandomParts& random)
    {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->setActiveAction(menu->actions()[random.below(menu->actions().size())]);
            QTest::keyClick(menu, Qt::Key_Return);
        }
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        if (const QWidget* picker = QApplication::activeModalWidget()) {
            QListView& list = picker->findChild<SearchList*>()->list();
            list.setCurrentIndex(list.model()->index(random.below(list.model()->rowCount()), 0));
            QTest::keyClick(&list, Qt::Key_Return);
        }
    }

    static void doSomething(Editing& person, const QWidget& form, RandomParts& random)
    {
        const int kind = random.below(10);
        if (auto* button = kind < 4 ? anyIn<QAbstractButton>(form, random) : nullptr) {
            button->click();
        } else if (auto* list = kind < 6 ? anyIn<QComboBox>(form, random) : nullptr) {
            list->setCurrentIndex(random.below(list->count()));
        } else if (auto* box = kind < 9 ? anyIn<TextBox>(form, random) : nullptr) {
            box->setFocus();
            box->selectAll();
            box->insertPlainText(
                random.oneOf({"", "7", "-2.5", "on", "vars.a", "{{vars.b}}", "{{", "12:30", "ä \" %1"})
                    .get<QString>());
            if (random.below(2) == 0)
                QTest::keyClick(box, Qt::Key_Return);
        } else if (auto* tabs = anyIn<QTabBar>(person.window(), random)) {
            tabs->setCurrentIndex(random.below(tabs->count()));
        }
        answerWhatOpened(random);
    }

private slots:
    void lookingAtAKeyChangesNothing()
    {
        Editing person;
        RandomParts random(3);
        for (int round = 0; round < 25; ++round) {
            plant(person, random);
            person.clickCell(cell);
            const qint64 rev = person.host.agent.rev();
            for (const char* tab : {"Look", "States", "Steps"}) {
                person.clickTab(tab);
                for (TextBox* box : person.window().findChild<FormArea*>()->findChildren<TextBox*>())
                    box->setFocus();
            }
            person.clickCell({0, 2});
            person.settle();
            QCOMPARE(person.host.agent.rev(), rev);
        }
    }

    void nothingDoneInAFormIsRefusedByTheHostOrLostAtARestart()
    {
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("QUARTERDECK_EDITING_SEEDS"), 6);
             ++seed) {
            Editing person;
            RandomParts random(seed);
            const bool isOfKey = seed % 3 != 2;
            plant(person, random);
            person.clickCell(cell);
            if (!isOfKey) {
                person.click("Automations");
                person.click("Add an automation");
            }
            for (int move = 0; move < 60; ++move) {
                person.settle();
                const QList<FormArea*> forms = person.window().findChildren<FormArea*>();
                const auto form = std::ranges::find_if(forms, &QWidget::isVisible);
                QVERIFY(form != forms.end());
                doSomething(person, **form, random);
                if (isOfKey && random.below(12) == 0) {
                    plant(person, random);
                    person.settle();
                    if (Desktop::textOf(person.window()).contains("while you were editing"))
                        person.click(random.below(2) == 0 ? "Keep mine" : "Take theirs");
                }
                QVERIFY2(!Desktop::textOf(person.window()).contains("Not saved"),
                         qPrintable(QString::number(seed) + Desktop::textOf(person.window())));
            }
            emit person.workspace().settling();
            const Json saved{person.keyAt(cell), person.automations()};
            person.restart();
            COMPARE_JSON(saved, {person.keyAt(cell), person.automations()});
        }
    }
};

QD_SUITE(RandomEditingTest);

} // namespace qd::test

#include "RandomEditingTest.moc"
