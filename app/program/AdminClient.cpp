#include "app/program/AdminClient.h"

#include "host/base/Field.h"
#include "host/storage/DataFolder.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace qd {

Result<Json> callInstance(const QString& dataFolder, const AdminCall& call)
{
    const Result<RuntimeInfo> runtime = DataFolder::findRunningInstance(dataFolder);
    if (!runtime)
        return fail(runtime.error());

    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(QUrl(QString("http://127.0.0.1:%1").arg(runtime->privatePort) + call.path));
    request.setRawHeader("Authorization", "Bearer " + runtime->adminToken);
    request.setRawHeader("Content-Type", "application/json");
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    QNetworkReply* reply = network.sendCustomRequest(
        request, call.method, QByteArray::fromStdString(call.body.is_null() ? "" : call.body.dump()));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    // A runtime.json left by a crash leads nowhere, or to an instance that does not know its token.
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || status == 401)
        return fail(DataFolder::notRunning(dataFolder));
    const QByteArray body = reply->readAll();
    return readJsonText<Json>(
        body.isEmpty() ? "{}" : body, maxDeckJsonDepth, [](const Field& answer) -> Result<Json> {
            if (const Field error = answer["error"]) {
                return fail(Fault::Failed,
                            Text(error.json().is_object() ? error["message"].text() : error.text()));
            }
            return answer.json();
        });
}

} // namespace qd
