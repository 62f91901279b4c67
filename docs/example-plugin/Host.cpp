#include "Host.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkReply>
#include <QTextStream>

#include <memory>

namespace example {

Host::Host() : m_url(qEnvironmentVariable("MACRO_DECK_PLUGIN_HOST_URL", "http://127.0.0.1:8193"))
{
    m_network.setTransferTimeout(); // 30 s
}

QJsonObject Host::call(const QByteArray& method, const QString& path, const QJsonObject& body,
                       const Headers& headers)
{
    QNetworkRequest request(m_url.resolved(path));
    request.setRawHeader("Content-Type", "application/json");
    for (const auto& [name, value] : headers)
        request.setRawHeader(name, value);
    const std::unique_ptr<QNetworkReply> reply(
        m_network.sendCustomRequest(request, method, body.isEmpty() ? "" : QJsonDocument(body).toJson()));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        throw Retry{"The host is not reachable."};
    const QJsonObject answer = QJsonDocument::fromJson(reply->readAll()).object();
    if (status / 100 == 2)
        return answer;
    if (answer["details"]["reason"] == "developer_mode_disabled")
        throw Retry{"Waiting for Developer Mode."};
    const QString refusal = QString("The host answered %1 %2.").arg(status).arg(answer["code"].toString());
    if (status == 409 || status == 429 || status >= 500)
        throw Retry{refusal, std::chrono::seconds(reply->rawHeader("Retry-After").toInt())};
    throw Fatal{refusal};
}

void say(const QString& line)
{
    QTextStream(stdout) << line << Qt::endl;
}

} // namespace example
