// A whole Macro Deck 3 plugin with one action, written straight against the wire.

#include "Credentials.h"
#include "Session.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QThread>

#include <optional>

namespace example {
namespace {

using namespace std::chrono_literals;

class Plugin {
public:
    [[noreturn]] void run()
    {
        while (true) {
            try {
                connectOnce();
            } catch (const Retry& retry) {
                say(retry.reason);
                QThread::sleep(retry.wait.count());
            }
            // Full jitter: anywhere up to a ceiling that doubles.
            QThread::msleep(QRandomGenerator::global()->bounded(qint64{m_backOffCeiling.count()}));
            m_backOffCeiling = std::min<std::chrono::milliseconds>(m_backOffCeiling * 2, 30s);
        }
    }

private:
    void connectOnce()
    {
        const QJsonObject descriptor = m_host.call("GET", "/api/plugins/protocol");
        if (!m_session || !m_session->canResume())
            m_session.emplace(m_host, m_credentials.pluginId(), m_credentials.secret(m_host, descriptor));

        const Session::Ending ending = m_session->serve();
        if (ending.wasWelcomed)
            m_backOffCeiling = 1s;
        constexpr int sessionExpired = 4002;
        constexpr int authenticationFailed = 4003;
        m_authenticationFailures =
            ending.closeCode == authenticationFailed ? m_authenticationFailures + 1 : 0;
        const bool isFinal = ending.closeCode >= 4000 && ending.closeCode != sessionExpired &&
                             ending.closeCode != authenticationFailed;
        if (isFinal || m_authenticationFailures > 3)
            throw Fatal{QString("The host closed the connection with %1.").arg(ending.closeCode)};
        say("Disconnected.");
    }

    Host m_host;
    Credentials m_credentials;
    std::optional<Session> m_session;
    std::chrono::milliseconds m_backOffCeiling = 1s;
    int m_authenticationFailures = 0;
};

} // namespace
} // namespace example

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        example::Plugin().run();
    } catch (const example::Fatal& fatal) {
        example::say(fatal.reason);
    }
    return 1;
}
