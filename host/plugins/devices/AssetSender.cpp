#include "host/plugins/devices/AssetSender.h"

#include "host/base/Crypto.h"
#include "host/plugins/protocol/Limits.h"

namespace qd {

QString contentHashOf(const QByteArray& bytes)
{
    return "sha256:" + digestOf(bytes);
}

QString AssetSender::newId() const
{
    return newUuid(m_link.services.clock.wallTime());
}

bool AssetSender::isFull() const
{
    constexpr std::size_t maxTransfers = 1024;
    constexpr qint64 maxBytes = 64 * 1024 * 1024;
    qint64 bytes = 0;
    for (const Transfer& transfer : m_transfers)
        bytes += transfer.asset.bytes.size();
    return m_transfers.size() >= maxTransfers || bytes >= maxBytes;
}

void AssetSender::send(Asset asset, Callback<> done)
{
    m_transfers.push_back({std::move(asset), std::move(done)});
    sendStep();
}

void AssetSender::takeAck(const protocol::Envelope& ack)
{
    if (m_awaitedId.isEmpty() || ack.correlationId != m_awaitedId)
        return;
    m_awaitedId.clear();
    if (!readJson<bool>(ack.payload, [](const Field& json) {
             return json["accepted"].boolean();
         }).value_or(false))
        return finish(fail(Fault::Refused, Text::tr("It refused a picture.")));
    m_transfers.front().isCommitted ? finish({}) : sendStep();
}

void AssetSender::interrupt()
{
    m_transfers.clear();
    m_awaitedId.clear();
    m_deadline.cancel();
}

void AssetSender::sendStep()
{
    if (m_transfers.empty() || !m_awaitedId.isEmpty())
        return;
    Transfer& transfer = m_transfers.front();
    const Asset& asset = transfer.asset;
    const qsizetype index = transfer.stepsSent++ - 1;
    const qsizetype offset = index * protocol::maxAssetChunkBytes;
    protocol::Envelope step{.id = m_awaitedId = newId()};
    if (index < 0) {
        step.type = "host.asset.begin";
        step.payload = {{"kind", asset.kind},
                        {"mimeType", asset.mimeType},
                        {"totalBytes", asset.bytes.size()},
                        {"contentHash", contentHashOf(asset.bytes)}};
        m_deadline = m_link.services.clock.after(protocol::assetUploadTimeout, [this] {
            finish(fail(Fault::Failed, Text::tr("It did not take a picture in time.")));
        });
    } else if (offset < asset.bytes.size()) {
        step.type = "host.asset.chunk";
        step.payload = {
            {"index", index},
            {"data", asset.bytes.mid(offset, protocol::maxAssetChunkBytes).toBase64().toStdString()}};
    } else {
        step.type = "host.asset.commit";
        transfer.isCommitted = true;
    }
    step.payload["assetId"] = asset.id;
    m_link.send(std::move(step));
}

void AssetSender::finish(const Result<>& outcome)
{
    const Callback<> done = std::move(m_transfers.front().done);
    m_transfers.pop_front();
    m_awaitedId.clear();
    m_deadline.cancel();
    if (!outcome)
        m_link.warn(outcome.error().message);
    if (done)
        done(outcome);
    sendStep();
}

} // namespace qd
