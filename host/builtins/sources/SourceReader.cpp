#include "host/builtins/sources/SourceReader.h"

#include "host/base/Unicode.h"
#include "host/expressions/Formats.h"

namespace qd {
namespace {

MaybeValue valueToShow(const Json& json, const QStringList& secrets)
{
    if (json.is_null())
        return std::nullopt;
    // A longer whole number is an id, whose last digits a double would change.
    constexpr double largestExact = 9007199254740991.0;
    const bool isLongId = json.is_number_integer() && std::abs(json.get<double>()) > largestExact;
    const QString text = isLongId ? QString::fromStdString(json.dump()) : textOfJson(json);
    const QString safe = withoutSecrets(text, secrets);
    if (safe == text && !isLongId && (json.is_number() || json.is_boolean()))
        return readScalar(Field(json));
    return shortenedTo(safe, SourceReader::maxValueLength);
}

void collectSamples(const Json& json, const Json::json_pointer& place, const QStringList& secrets,
                    SourceReading& reading)
{
    constexpr qsizetype maxSamples = 500;
    constexpr std::size_t itemsOfOneList = 10;
    if (!json.is_structured()) {
        if (const MaybeValue value = valueToShow(json, secrets)) {
            reading.samples.emplace_back(withoutSecrets(QString::fromStdString(place.to_string()), secrets),
                                         *value);
        }
        return;
    }
    for (std::size_t count = 0; const auto& item : json.items()) {
        if (reading.samples.size() >= maxSamples || (json.is_array() && ++count > itemsOfOneList))
            return;
        collectSamples(item.value(), place / item.key(), secrets, reading);
    }
}

bool isDeeperThan(const Json& json, int depth)
{
    return json.is_structured() && (depth == 0 || std::ranges::any_of(json, [&](const Json& part) {
                                        return isDeeperThan(part, depth - 1);
                                    }));
}

Result<SourceReading> readAnswer(const QByteArray& body, const SourceReader::Query& query,
                                 const QStringList& secrets)
{
    const Result<QByteArray> text = toPlainUtf8(body);
    // Not the strict parser: the user cannot help it if a server repeats a member.
    const Json answer = Json::parse(text.value_or(QByteArray()), nullptr, false);
    if (answer.is_discarded())
        return fail(Fault::Failed, Text::tr("The answer is not JSON."));
    if (isDeeperThan(answer, maxDeckJsonDepth))
        return fail(Fault::Failed, Text::tr("The JSON is nested more than %1 deep.").arg(maxDeckJsonDepth));
    SourceReading reading;
    for (const auto& [name, pointer] : query.source.fields) {
        try {
            if (const MaybeValue value =
                    valueToShow(answer.at(Json::json_pointer(pointer.toStdString())), secrets))
                reading.fields.emplace(name, *value);
        } catch (const Json::exception&) {
            continue; // The answer has nothing there, so the field is unset.
        }
    }
    if (query.wantsSamples)
        collectSamples(answer, Json::json_pointer(), secrets, reading);
    return reading;
}

} // namespace

struct SourceReader::Job {
    Query query;
    Callback<SourceReading> done;
    std::shared_ptr<void> exchange;
};

std::shared_ptr<void> SourceReader::read(Query query, Callback<SourceReading> done)
{
    auto job = std::make_shared<Job>(Job{std::move(query), std::move(done)});
    revealNextSecret(job);
    return job;
}

void SourceReader::revealNextSecret(const JobPtr& job)
{
    for (const QString& name : job->query.source.secretNames()) {
        const QString slotId = job->query.source.slotOf(name).id;
        if (job->query.secrets.contains(name) || !m_secrets.isSet(slotId))
            continue;
        return m_secrets.reveal(slotId,
                                [this, weak = std::weak_ptr(job), name](const Result<QString>& secret) {
                                    const JobPtr alive = weak.lock();
                                    if (!alive)
                                        return;
                                    if (!secret)
                                        return alive->done(fail(Fault::Damaged, secret.error().message));
                                    alive->query.secrets[name] = *secret;
                                    revealNextSecret(alive);
                                });
    }
    send(job);
}

void SourceReader::send(const JobPtr& job)
{
    const Result<WebRequest> request =
        job->query.source.requestWith(job->query.arguments, job->query.secrets);
    if (!request)
        return job->done(fail(request.error()));
    QStringList secrets;
    for (const auto& entry : job->query.secrets)
        secrets << entry.second;
    const auto finish = [weak = std::weak_ptr(job)](const Result<SourceReading>& reading) {
        if (const JobPtr alive = weak.lock())
            alive->done(reading);
    };
    job->exchange =
        m_web.send(*request, [this, query = job->query, secrets, finish](const Result<QByteArray>& body) {
            if (!body)
                return finish(fail(withoutSecrets(body.error(), secrets)));
            m_parser.run<SourceReading>(
                [body = *body, query, secrets] { return readAnswer(body, query, secrets); }, finish);
        });
}

} // namespace qd
