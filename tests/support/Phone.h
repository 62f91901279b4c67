#pragma once

#include "tests/support/Instance.h"

#include <QImage>
#include <QNetworkAccessManager>
#include <QWebSocket>

namespace qd::test {

/// Plays the device page, over TLS, and trusts only the certificate that its invitation names.
class Phone {
public:
    struct Key {
        Json json;
        QByteArray picture;
    };

    /// It has scanned a new invitation, and done nothing with it yet.
    explicit Phone(const Instance& deck);
    /// Has paired, connected and drawn its first page.
    Phone(const Instance& deck, QSize screen);

    HttpResponse request(const QByteArray& method, const QByteArray& path, const QByteArray& body = {});
    HttpResponse pair(const QString& name = "Phone");
    /// False if the socket is refused.
    bool connect(QSize screen);
    void send(const Json& message);
    void touch(const char* type, const QString& keyId) { send({{"type", type}, {"key", keyId}}); }
    void tap(const QString& keyId);
    /// Returns once the host has dealt with all that was sent.
    void sync();
    /// Waits for it.
    bool shows(const QString& keyId, const QString& label);
    bool isOnPage(const QString& pageId);
    bool isHungUp();
    void take(const QByteArray& update);

    QString code;
    QByteArray token;
    QString id;
    quint16 port = 0;
    bool acknowledges = true;
    int updates = 0;
    bool isLocked = false;
    Json page;
    QHash<QString, Key> keys;
    QWebSocket socket;

private:
    bool isExpected(const QList<QSslError>& errors) const;

    const Instance& m_deck;
    QString m_fingerprint;
    QNetworkAccessManager m_network;
    QByteArray m_parts;
    int m_pongs = 0;
};

} // namespace qd::test
