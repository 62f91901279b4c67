#include "tests/endurance/Endurance.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

namespace {

int settingOr(const char* variable, int usual)
{
    bool isNumber = false;
    const int number = qEnvironmentVariableIntValue(variable, &isNumber);
    qd::test::expect(!qEnvironmentVariableIsSet(variable) || (isNumber && number > 0),
                     QString("%1 must be a whole number above 0.").arg(variable));
    return isNumber ? number : usual;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString suite = QCoreApplication::arguments().value(1);
    try {
        qd::test::expect(suite == "kills" || suite == "soak", "Usage: endurance kills|soak");
        const int seed = settingOr("QUARTERDECK_SEED", QRandomGenerator::global()->bounded(1, 1'000'000));
        std::cout << "QUARTERDECK_SEED=" << seed << std::endl;
        if (suite == "kills") {
            qd::test::runKills(settingOr("QUARTERDECK_KILLS", 1000), seed);
        } else {
            qd::test::runSoak(settingOr("QUARTERDECK_SOAK_MINUTES", 20), seed);
        }
    } catch (const std::exception& failure) {
        std::cerr << "FAILED. " << failure.what() << std::endl;
        return 1;
    }
    std::cout << "Passed." << std::endl;
}
