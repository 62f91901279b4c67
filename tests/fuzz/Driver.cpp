#include "tests/fuzz/Mutator.h"
#include "tests/fuzz/Targets.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QMap>

namespace {

using Target = void (*)(const QByteArray&);

Target chosenTarget = nullptr;

QByteArray copyOf(const quint8* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

std::size_t copyOut(const QByteArray& bytes, quint8* data)
{
    std::ranges::copy(bytes, data);
    return bytes.size();
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace qd::fuzz;
    const QMap<QString, Target> targets{
        {"http", fuzzHttp},   {"envelope", fuzzEnvelope},     {"mcp", fuzzMcp},          {"deck", fuzzDeck},
        {"patch", fuzzPatch}, {"expression", fuzzExpression}, {"manifest", fuzzManifest}};
    chosenTarget = targets.value(qEnvironmentVariable("QUARTERDECK_FUZZ_TARGET"));
    if (!chosenTarget) {
        qWarning().noquote() << "QUARTERDECK_FUZZ_TARGET must be one of:" << targets.keys().join(' ');
        std::exit(2);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("quarterdeck.*=false");
    // Never deleted, like all that lasts from one input to the next: libFuzzer leaves by `exit`, on any
    // thread.
    new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const quint8* data, std::size_t size)
{
    chosenTarget(copyOf(data, size));
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(quint8* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed)
{
    return copyOut(qd::fuzz::Mutator(seed, maxSize).mutated(copyOf(data, size)), data);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const quint8* data, std::size_t size, const quint8* other,
                                                 std::size_t otherSize, quint8* out, std::size_t maxSize,
                                                 unsigned seed)
{
    return copyOut(qd::fuzz::Mutator(seed, maxSize).crossed(copyOf(data, size), copyOf(other, otherSize)),
                   out);
}
