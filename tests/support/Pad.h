#pragma once

#include "tests/support/OfferingPlugin.h"

#include <QImage>

namespace qd::test {

/// A plugin with one model of device, which takes every session that it is offered.
class Pad : public OfferingPlugin {
public:
    /// It is connected, and has registered nothing.
    explicit Pad(Rig& rig, int version = 2, const QByteArray& pluginId = "org.example.pad");

    /// Registers its layout. `grid` is such as `{{"columns", 3}, {"rows", 2}}`.
    void layOut(const Json& grid, const Json& visuals = Json::object()) const;
    Json descriptor(const QString& serial = "A1") const;
    /// Registers a device, waits for its first surface, and returns its id in the list.
    QString plugIn(const QString& serial = "A1");

    /// Of the last one that was opened.
    QString session() const;
    /// The last that it got.
    Json surface() const;
    /// Null unless it is on that surface.
    Json widget(const QString& widgetId) const;
    /// With frames passing meanwhile.
    bool comesTo(const std::function<bool()>& holds) const;

    /// Calls the host with no time passing, and returns the `host.result`. Other messages are kept.
    Json ask(const QString& operation, const Json& arguments) const;
    QString beginAsking(const QString& operation, const Json& arguments) const;
    Json resultOf(const QString& callId) const;
    /// Returns the reason for a refusal, "unsupported", or nothing.
    QString interact(const char* kind, const Json& target) const;
    QString touch(const char* kind, const QString& widgetId) const;
    void tap(const QString& widgetId) const;

    /// Acknowledges transfers until this one is whole.
    QByteArray receive(const QString& transferId) const;
    /// Of an entry of `session.key-images`, or a result like one.
    QByteArray bytesOf(const Json& image) const;
    /// The last entry that was pushed for each cell of this session, by column and row.
    std::map<std::pair<int, int>, Json> keyImages() const;

private:
    void takeMessage() const;

    mutable QHash<QString, Json> m_results;
    mutable QHash<QString, Json> m_begun;
    mutable QHash<QString, QByteArray> m_parts;
    mutable QHash<QString, QByteArray> m_received;
};

} // namespace qd::test
