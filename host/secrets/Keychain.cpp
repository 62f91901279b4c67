#include "host/secrets/Keychain.h"

#include <QCoreApplication>

#include <qt6keychain/keychain.h>

namespace qd {
namespace {

bool namesAKeychain(const QDBusMessage& names)
{
    const QStringList list = isError(names) ? QStringList() : names.arguments().value(0).toStringList();
    return std::ranges::any_of(
        std::array{"org.freedesktop.secrets", "org.kde.kwalletd5", "org.kde.kwalletd6"},
        [&](const char* service) { return list.contains(service); });
}

} // namespace

void Keychain::exists(Callback<bool> done)
{
    m_desktop.sessionBus.call(
        callToTheBus("ListNames"), *this, [this, done = std::move(done)](const QDBusMessage& running) {
            if (QDBusError(running).type() == QDBusError::NoReply)
                return done(fail(Fault::Unavailable, Text::tr("The session bus does not answer.")));
            m_desktop.sessionBus.call(callToTheBus("ListActivatableNames"), *this,
                                      [running, done](const QDBusMessage& installed) {
                                          done(namesAKeychain(running) || namesAKeychain(installed));
                                      });
        });
}

void Keychain::read(const QString& name, Callback<QByteArray> done)
{
    startJob(name, std::nullopt, std::move(done));
}

void Keychain::write(const QString& name, const QByteArray& secret, Callback<QByteArray> done)
{
    startJob(name, secret, std::move(done));
}

/// On the main thread, because libsecret answers through GLib's default main loop.
void Keychain::startJob(const QString& name, std::optional<QByteArray> toWrite, Callback<QByteArray> done)
{
    auto* outcome = new KeychainOutcome;
    connect(outcome, &KeychainOutcome::known, this, std::move(done));
    outcome->moveToThread(QCoreApplication::instance()->thread());
    QMetaObject::invokeMethod(outcome, [outcome, name, toWrite = std::move(toWrite)] {
        const QString service = "Quarterdeck";
        auto* writing = toWrite ? new QKeychain::WritePasswordJob(service) : nullptr;
        auto* reading = toWrite ? nullptr : new QKeychain::ReadPasswordJob(service);
        QKeychain::Job* job = writing ? static_cast<QKeychain::Job*>(writing) : reading;
        if (writing)
            writing->setTextData(QString::fromLatin1(*toWrite));
        job->setKey(name);
        outcome->setParent(job);
        connect(job, &QKeychain::Job::finished, outcome, [=] {
            emit outcome->known(
                job->error() != QKeychain::NoError
                    ? fail(Fault::Unavailable, Text(job->errorString()))
                    : Result<QByteArray>(reading ? reading->textData().toLatin1() : *toWrite));
        });
        job->start();
    });
}

} // namespace qd
