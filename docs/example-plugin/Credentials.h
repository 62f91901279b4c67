#pragma once

#include "Host.h"

namespace example {

constexpr const char* displayName = "Greeter";

/// The plugin's id and secret, and how it comes by them.
class Credentials {
public:
    Credentials();

    const QString& pluginId() const { return m_pluginId; }

    /// In order: the launch token, the stored secret, enrolment with a Developer token, pairing.
    QString secret(Host& host, const QJsonObject& descriptor);

private:
    QString enrol(Host& host, const QByteArray& developerToken) const;
    QString pair(Host& host, const QJsonObject& support);
    QString filePath() const;
    void store(const QString& secret, const QUrl& hostUrl) const;

    QString m_pluginId;
    bool m_hasAskedToPair = false;
};

} // namespace example
