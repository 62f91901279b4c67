#include "host/plugins/supervisor/ProcessTree.h"
#include "tests/runner/Suite.h"
#include "ui/theme/Theme.h"

#include <QApplication>

namespace qd::test {
namespace {

struct Suite {
    QObject* (*create)() = nullptr;
    const char* sourcePath = nullptr;
};

QMap<QString, Suite>& suites()
{
    static QMap<QString, Suite> byName;
    return byName;
}

/// Qt 6.4's moc does not know raw strings. A `//`, `#` or `\"` in one can make it skip test functions in
/// silence.
void requireEveryTestFunction(const QObject& suite, const char* sourcePath)
{
    const QString functions = QString(contentsOf(sourcePath)).section("private slots:", 1);
    for (const auto& match : QRegularExpression(R"(\n    void (\w+\(\)))").globalMatch(functions)) {
        require(suite.metaObject()->indexOfSlot(qPrintable(match.captured(1))) >= 0,
                qPrintable("find " + match.captured(1)));
    }
}

} // namespace

bool registerSuite(const QMetaObject& type, QObject* (*create)(), const char* sourcePath)
{
    suites().insert(QString(type.className()).section("::", -1), {create, sourcePath});
    return true;
}

} // namespace qd::test

int main(int argc, char** argv)
{
    if (const auto exitCode = qd::ProcessTree::serveIfHelper(std::span(argv, argc)))
        return *exitCode;
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Without a console, Windows would report to the debugger.
    qputenv("PULSE_SERVER",
            "unix:/dev/null"); // No host or program of a test reaches the user's sound server.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // A test cannot type into those.
    const QApplication application(argc, argv);
    qd::theme::apply();
    QStringList arguments = QApplication::arguments();
    const auto [create, sourcePath] = qd::test::suites().value(arguments.value(1));
    if (!create) {
        qWarning().noquote() << "Usage: quarterdeck_tests SUITE [Qt Test options]. Suites:"
                             << qd::test::suites().keys().join(' ');
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(create());
    qd::test::requireEveryTestFunction(*suite, sourcePath);
    return QTest::qExec(suite.get(), arguments);
}
