#pragma once

#include "host/base/Throttle.h"
#include "host/catalogue/Catalogue.h"
#include "host/plugins/protocol/Channel.h"

#include <QCache>

namespace qd {

struct InspectedMessage {
    QDateTime time;
    protocol::Direction direction = protocol::Direction::FromPlugin;
    QString summary;
    qsizetype bytes = 0;
    std::optional<std::chrono::microseconds> replyTime; ///< Since the message that this one answers.
    QString text;                                       ///< Indented, with secrets masked.
};

/// Shows one plugin's messages. While it watches nobody, a message costs one comparison.
class Inspector : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype maxMessages = 500;

    Inspector(const Catalogue& catalogue, Clock& clock);

    /// An empty id stops watching.
    void watch(const QString& pluginId);

    void observe(const QString& pluginId, protocol::Direction direction, const QByteArray& message)
    {
        if (pluginId == m_pluginId)
            record(direction, message);
    }

signals:
    void messagesSeen(const QString& pluginId, const QList<qd::InspectedMessage>& messages);

private:
    void record(protocol::Direction direction, const QByteArray& message);

    const Catalogue& m_catalogue;
    Clock& m_clock;
    QString m_pluginId;
    QCache<QString, Instant> m_seenAt{maxMessages};
    QList<InspectedMessage> m_unpublished;
    Throttle m_publish;
};

} // namespace qd
