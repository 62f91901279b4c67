#pragma once

#include "host/plugins/capabilities/Offering.h"
#include "host/plugins/devices/SessionControls.h"

namespace qd {

class Devices;
struct Device;

/// What a plugin says of one of its devices.
struct DeviceDescriptor {
    QString localId;
    QString name;
    QString layoutReference;
    bool isPresent = false;
};

/// Runs inside `readJson`.
DeviceDescriptor readDeviceDescriptor(const Field& json);

/// The `device-provider` kind: it lists a plugin's devices, and keeps a session open with each that is there.
class RemoteDevices final : public QObject, public Offering {
public:
    // Both leave room in the list for phones.
    static constexpr qsizetype maxForEachPlugin = 16;
    static constexpr qsizetype maxForAllPlugins = 64;

    struct Session {
        Session(Link& link, AssetSender& assets, Surface& surface, QString sessionId, SessionTerms terms)
            : id(std::move(sessionId))
            , feed(link, assets, surface, id, std::move(terms))
            , controls(link.services, surface, feed)
        {
        }

        const QString id;
        SessionFeed feed;
        SessionControls controls;
    };

    explicit RemoteDevices(Link& plugin);

    void describe(Callback<Json> done) override;
    void read(const Field&, const Description&) override {}
    /// Ahead of any description, since a plugin registers its devices at once. 0 if it lacks this kind.
    void setVersion(int version);
    /// The connection is lost.
    void interrupt();
    /// Takes all its devices off the list.
    void forget();

    /// `done` gets the device's id in the list, once that is saved.
    void add(const DeviceDescriptor& descriptor, const Callback<QString>& done);
    // These ignore a device or a session that the plugin does not have.
    void update(const DeviceDescriptor& descriptor);
    void setPresent(const QString& localId, bool isPresent);
    void endSession(const QString& sessionId);
    /// Null unless it is open, and this plugin's.
    Session* session(const QString& sessionId) const;

    AssetSender assets{link};

private:
    /// One that the plugin has spoken of on this connection.
    struct Offered {
        DeviceDescriptor descriptor;
        std::unique_ptr<Session> session;
        qint64 lastMention = 0;
    };

    Devices& listed() const;
    QString idOf(const QString& localId) const;
    Result<> checkRoom() const;
    void onAdded(const QString& id, const Result<Device>& added);
    /// Opens or closes its session, as it now should be.
    void reconcile(const QString& id);
    void reconcileAll();
    void open(const QString& id, Offered& offered, const SessionTerms& terms);
    void close(Offered& offered, const char* reason);

    int m_version = 0;
    qint64 m_mentions = 0; ///< How often the plugin has spoken of a device.
    std::map<QString, Offered> m_offered;
    /// Who waits for each device that is being saved.
    QHash<QString, QList<Callback<QString>>> m_beingAdded;
};

} // namespace qd
