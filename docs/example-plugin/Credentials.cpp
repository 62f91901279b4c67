#include "Credentials.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QThread>

#include <array>

namespace example {
namespace {

QString base64Url(const QByteArray& bytes)
{
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

QString newVerifier()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return base64Url({reinterpret_cast<const char*>(words.data()), sizeof words});
}

} // namespace

Credentials::Credentials() : m_pluginId(qEnvironmentVariable("MACRO_DECK_PLUGIN_ID", "org.example.greeter"))
{
}

QString Credentials::secret(Host& host, const QJsonObject& descriptor)
{
    // A launch token is good for this launch only, so it is never stored.
    if (!qEnvironmentVariableIsEmpty("MACRO_DECK_PLUGIN_SECRET"))
        return qEnvironmentVariable("MACRO_DECK_PLUGIN_SECRET");

    if (QFile file(filePath()); file.exists()) {
        QString stored = file.open(QIODevice::ReadOnly)
                             ? QJsonDocument::fromJson(file.readAll())["secret"].toString()
                             : QString();
        if (stored.isEmpty())
            throw Fatal{"Cannot read a secret from " + filePath()};
        return stored;
    }

    // Asking anyway would count against a rate limit that all plugins share.
    const QByteArray developerToken = qgetenv("MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN");
    const QJsonValue support = descriptor[developerToken.isEmpty() ? "pairing" : "enrollment"];
    if (support["developerModeEnabled"] == false)
        throw Retry{"Waiting for Developer Mode."};

    QString issued = developerToken.isEmpty() ? pair(host, support.toObject()) : enrol(host, developerToken);
    store(issued, host.url());
    return issued;
}

QString Credentials::enrol(Host& host, const QByteArray& developerToken) const
{
    const QJsonObject enrolled = host.call("POST", "/api/plugins/registration",
                                           {{"pluginId", m_pluginId}, {"displayName", displayName}},
                                           {{"X-MacroDeck-Enrollment-Token", developerToken}});
    say("Enrolled.");
    return enrolled["pluginSecret"].toString();
}

QString Credentials::pair(Host& host, const QJsonObject& support)
{
    if (!support["supported"].toBool())
        throw Fatal{"This host cannot pair. Use a Developer token."};
    if (m_hasAskedToPair)
        throw Fatal{"Pairing did not finish. Start the plugin again to ask once more."};

    const QString verifier = newVerifier();
    const QJsonObject client{{"executablePath", QCoreApplication::applicationFilePath()},
                             {"processId", QCoreApplication::applicationPid()}};
    const QJsonObject request =
        host.call("POST", "/api/plugins/pairing",
                  {{"pluginId", m_pluginId},
                   {"displayName", displayName},
                   {"codeChallenge",
                    base64Url(QCryptographicHash::hash(verifier.toUtf8(), QCryptographicHash::Sha256))},
                   {"codeChallengeMethod", "S256"},
                   {"client", client}});
    m_hasAskedToPair = true;
    say("Asked to pair. Answer the prompt in the host's window.");

    const QString path = "/api/plugins/pairing/" + request["requestId"].toString();
    QString status;
    while ((status = host.call("GET", path).value("status").toString()) == "pending")
        QThread::sleep(std::max(request["pollIntervalSeconds"].toInt(), 1));
    if (status != "approved")
        throw Fatal{"The pairing request was " + status + '.'};
    const QJsonObject redeemed = host.call("POST", path + "/redemption", {{"codeVerifier", verifier}});
    say("Paired.");
    return redeemed["pluginSecret"].toString();
}

QString Credentials::filePath() const
{
#if defined(Q_OS_WIN)
    const QString state = qEnvironmentVariable("LOCALAPPDATA") + "/MacroDeck";
#elif defined(Q_OS_MACOS)
    const QString state = QDir::homePath() + "/Library/Application Support/MacroDeck";
#else
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    const QString state = (chosen.isEmpty() ? QDir::homePath() + "/.local/state" : chosen) + "/macro-deck";
#endif
    return state + "/plugins/" + m_pluginId + "/credentials.json";
}

void Credentials::store(const QString& secret, const QUrl& hostUrl) const
{
    const QJsonObject content{{"pluginId", m_pluginId}, {"hostUrl", hostUrl.toString()}, {"secret", secret}};
    // A temporary file, made owner-only before anything is in it, then moved into place.
    QSaveFile file(filePath());
    const bool isStored = QDir().mkpath(QFileInfo(filePath()).path()) && file.open(QIODevice::WriteOnly) &&
                          file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
                          file.write(QJsonDocument(content).toJson()) > 0 && file.flush() && file.commit();
    if (!isStored)
        throw Fatal{"Cannot write " + filePath()};
}

} // namespace example
