#pragma once

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QUrl>

#include <chrono>

namespace example {

/// Ends this attempt. The plugin backs off, for at least `wait`, and tries again.
struct Retry {
    QString reason;
    std::chrono::seconds wait{};
};

/// Ends the plugin.
struct Fatal {
    QString reason;
};

/// The host's REST side.
class Host {
public:
    using Headers = QList<std::pair<QByteArray, QByteArray>>;

    Host();

    const QUrl& url() const { return m_url; }

    /// Blocks. Throws Retry or Fatal, as the protocol prescribes for each status.
    QJsonObject call(const QByteArray& method, const QString& path, const QJsonObject& body = {},
                     const Headers& headers = {});

private:
    QUrl m_url;
    QNetworkAccessManager m_network;
};

void say(const QString& line);

} // namespace example
