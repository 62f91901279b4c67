#include "host/plugins/diagnostics/Inspector.h"

#include "host/base/Field.h"
#include "host/plugins/diagnostics/Masking.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {
namespace {

QString textAt(const Json& json, const char* pointer)
{
    const Json::json_pointer place(pointer);
    return json.contains(place) && json[place].is_string() ? json[place].get<QString>() : QString();
}

QString summarise(const Json& envelope)
{
    QStringList words;
    for (const char* pointer :
         {"/type", "/payload/kind", "/payload/api", "/payload/operation", "/payload/localId", "/error/code"})
        words << textAt(envelope, pointer);
    words.removeAll(QString());
    constexpr qsizetype maxSummaryLength = 120;
    return revealHidden(words.join(' ').left(maxSummaryLength));
}

} // namespace

Inspector::Inspector(const Catalogue& catalogue, Clock& clock)
    : m_catalogue(catalogue)
    , m_clock(clock)
    , m_publish(clock, [this] {
        if (!m_unpublished.isEmpty())
            emit messagesSeen(m_pluginId, std::exchange(m_unpublished, {}));
    })
{
}

void Inspector::watch(const QString& pluginId)
{
    m_pluginId = pluginId;
    m_seenAt.clear();
    m_unpublished.clear();
}

void Inspector::record(protocol::Direction direction, const QByteArray& message)
{
    InspectedMessage seen{.time = m_clock.wallTime(), .direction = direction, .bytes = message.size()};
    if (Result<Json> envelope = parseJson(message, protocol::maxJsonDepth)) {
        if (const Instant* asked = m_seenAt.object(textAt(*envelope, "/correlationId")))
            seen.replyTime = std::chrono::duration_cast<std::chrono::microseconds>(m_clock.now() - *asked);
        if (const QString id = textAt(*envelope, "/id").left(protocol::maxIdempotencyKeyLength);
            !id.isEmpty())
            m_seenAt.insert(id, new Instant(m_clock.now()));

        maskSecrets(*envelope, m_catalogue.provider(m_pluginId));
        constexpr qsizetype maxShownLength = 16 * 1024;
        seen.summary = summarise(*envelope);
        seen.text = QString::fromStdString(envelope->dump(2));
        if (seen.text.size() > maxShownLength)
            seen.text = seen.text.left(maxShownLength) + "…";
    } else {
        // What cannot be read cannot be masked, so it is not shown.
        seen.summary = Text::tr("(unreadable)").translated();
        seen.text = envelope.error().message.translated();
    }
    if (m_unpublished.size() == maxMessages)
        m_unpublished.removeFirst();
    m_unpublished << seen;
    m_publish.trigger();
}

} // namespace qd
