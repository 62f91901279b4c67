#pragma once

#include "host/plugins/link/Link.h"

namespace qd {

QString contentHashOf(const QByteArray& bytes);

/// Sends one plugin its pictures as `host.asset` transfers: one at a time, each step after the last one's
/// ack.
class AssetSender {
public:
    struct Asset {
        QString id;
        const char* kind;
        const char* mimeType;
        QByteArray bytes;
    };

    explicit AssetSender(Link& link) : m_link(link) {}

    QString newId() const;
    /// So much is waiting that the plugin should not be promised more.
    bool isFull() const;
    /// `done` may be empty. It does not run if the connection is lost.
    void send(Asset asset, Callback<> done = {});
    void takeAck(const protocol::Envelope& ack);
    void interrupt();

private:
    struct Transfer {
        Asset asset;
        Callback<> done;
        qsizetype stepsSent = 0;
        bool isCommitted = false;
    };

    void sendStep();
    void finish(const Result<>& outcome);

    Link& m_link;
    std::deque<Transfer> m_transfers;
    QString m_awaitedId; ///< Blank unless a step is on its way.
    Timer m_deadline;
};

} // namespace qd
