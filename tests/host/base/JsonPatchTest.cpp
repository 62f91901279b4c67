#include "host/base/JsonPatch.h"
#include "tests/runner/Suite.h"

namespace qd::test {

class JsonPatchTest : public QObject {
    Q_OBJECT

    static Result<Json> patched(Json document, const Json& patch)
    {
        return readJson<void>(patch, [&](const Field& operations) { applyPatch(document, operations); })
            .map([&] { return document; });
    }

    static Json from(const char* op, const char* source, const char* path)
    {
        return {{"op", op}, {"from", source}, {"path", path}};
    }

private slots:
    void thePublicSuitePasses()
    {
        const QString folder = qEnvironmentVariable("QUARTERDECK_TEST_DATA");
        if (folder.isEmpty())
            QSKIP("QUARTERDECK_TEST_DATA does not name a folder with json-patch-tests.");
        int count = 0;
        for (const char* file : {"tests.json", "spec_tests.json"}) {
            for (const Json& each : Json::parse(contentsOf(folder + "/json-patch-tests/" + file))) {
                if (each.value("disabled", false))
                    continue;
                const Result<Json> result = patched(each["doc"], each["patch"]);
                QVERIFY2(each.contains("error") ? !result : result == each["expected"], each.dump().c_str());
                ++count;
            }
        }
        QCOMPARE(count, 108);
    }

    void nothingGoesBeneathAScalarOrIntoItself()
    {
        const Json document{{"number", 1},
                            {"text", "a"},
                            {"none", nullptr},
                            {"list", Json::array({Json::object(), Json::object()})}};
        for (const Json& wrong :
             {operation("add", "/number/x", 1), operation("add", "/text/0", 1),
              operation("add", "/none/x", 1), operation("remove", "/number/x"),
              from("copy", "/list", "/text/x"), from("move", "/list/0", "/list/0/x"),
              operation("replace", "/list/-", 1), operation("add", "/list/99999999999999999999", 1)})
            QVERIFY2(!patched(document, Json::array({wrong})), wrong.dump().c_str());
    }

    void aPatchCannotGrowByDoubling()
    {
        const auto refusalOf = [](const Json& doubling) {
            return patched({{"a", Json::array({"text"})}}, Json(std::vector<Json>(200, doubling)))
                .error()
                .message.english();
        };
        VERIFY_CONTAINS(refusalOf(from("copy", "/a", "/a/-")), "bytes in all");
        VERIFY_CONTAINS(refusalOf(from("copy", "", "/a")), "nested more than 128 deep");
    }

    void aPatchCannotShiftALongListOverAndOver()
    {
        const Json list = std::vector<int>(100'000);
        const auto repeated = [&](const Json& each) { return patched(list, std::vector<Json>(201, each)); };
        for (const Json& atTheFront : {operation("add", "/0", 1), operation("remove", "/0")})
            VERIFY_CONTAINS(repeated(atTheFront).error().message.english(), "may shift");
        QVERIFY(repeated(operation("add", "/-", 1)));
    }
};

QD_SUITE(JsonPatchTest);

} // namespace qd::test

#include "JsonPatchTest.moc"
