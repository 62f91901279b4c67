#include "host/builtins/core/linux/PortalKeyboard.h"

#include "host/base/Crypto.h"
#include "host/storage/Settings.h"

#include <QDBusArgument>
#include <QDBusObjectPath>

namespace qd {
namespace {

const QString portalService = "org.freedesktop.portal.Desktop";
const QString portalPath = "/org/freedesktop/portal/desktop";
const QString restoreTokenSetting = "remoteDesktopRestoreToken";

constexpr uint keyboardDevice = 1;
constexpr uint persistUntilRevoked = 2;
/// Enough to restore a remembered permission. After a dialog, the window that was meant is no longer in
/// front.
constexpr Duration patienceForASession = 2s;
constexpr Duration patienceForADialog = 5min;

QDBusMessage portalCall(const QString& method, const QVariantList& arguments)
{
    return methodCall(portalService, portalPath, "org.freedesktop.portal.RemoteDesktop", method, arguments);
}

QString newHandleToken()
{
    return "quarterdeck_" + QString::fromLatin1(newSecret().left(16));
}

tl::unexpected<Error> notAllowed()
{
    return fail(Fault::Refused,
                Text::tr("Your desktop has not allowed Quarterdeck to type. Press the key again, and in "
                         "the remote control dialog allow the use of the keyboard."));
}

} // namespace

PortalKeyboard::PortalKeyboard(DesktopSession& desktop, Database& database, Clock& clock)
    : m_bus(desktop.sessionBus)
    , m_database(database)
    , m_clock(clock)
    , m_xwayland(desktop.environment.value("DISPLAY"), clock)
    , m_restoreToken(readSetting(database, restoreTokenSetting).value_or(QVariant()).toString())
{
}

/// A compositor may drop a symbol that the layout lacks, and still report success. So those are refused.
void PortalKeyboard::prepare(const QList<Stroke>& strokes, Callback<> done)
{
    const auto judge = [this, strokes, done = std::move(done)](const Result<QList<Stroke>>& found) {
        QList<Stroke> missing = found.value_or(strokes);
        if (!found)
            missing.removeIf([](const Stroke& stroke) { return nameOf(stroke).front() < QChar(0x80); });
        if (missing.isEmpty())
            return awaitSession(done);
        done(fail(Fault::Failed,
                  Text::tr("On Wayland only what your keyboard layout has a key for can be typed, and "
                           "no key was found for %1. Nothing was typed.")
                      .arg(inQuotes(nameOf(missing.first())))));
    };
    if (const Text noLayout = m_xwayland.obstacle(); !noLayout.isEmpty())
        return judge(fail(Fault::Unavailable, noLayout));
    m_xwayland.findMissing(strokes, judge);
}

void PortalKeyboard::awaitSession(Callback<> done)
{
    if (m_stage == Stage::Open)
        return done({});
    m_waiting = std::move(done);
    m_timer = m_clock.after(patienceForASession, [this] {
        std::exchange(m_waiting, {})(
            fail(Fault::Unavailable, Text::tr("Your desktop is asking whether Quarterdeck may "
                                              "type. Allow it there, and press the key again.")));
    });
    if (m_stage == Stage::Closed)
        createSession();
}

void PortalKeyboard::createSession()
{
    m_stage = Stage::Opening;
    m_giveUp = m_clock.after(patienceForADialog, [this] { conclude(notAllowed()); });
    request("CreateSession", {}, {{"session_handle_token", newHandleToken()}},
            [this](const QVariantMap& created) {
                // The specification says an object path, and the portal sends a string.
                const QVariant handle = created["session_handle"];
                m_sessionPath = handle.typeId() == QMetaType::QString
                                    ? handle.toString()
                                    : handle.value<QDBusObjectPath>().path();
                m_closed = std::make_unique<BusSignal>(
                    m_bus, m_sessionPath, "org.freedesktop.portal.Session", "Closed",
                    [this](const QDBusMessage&) { conclude(notAllowed()); });
                QVariantMap options{{"types", keyboardDevice}, {"persist_mode", persistUntilRevoked}};
                if (!m_restoreToken.isEmpty())
                    options["restore_token"] = std::exchange(m_restoreToken, {}); // It is good for one use.
                request("SelectDevices", {QDBusObjectPath(m_sessionPath)}, options,
                        [this](const QVariantMap&) { startSession(); });
            });
}

void PortalKeyboard::startSession()
{
    request("Start", {QDBusObjectPath(m_sessionPath), QString()}, {}, [this](const QVariantMap& started) {
        if (started.contains("restore_token")) {
            m_restoreToken = started["restore_token"].toString();
            m_database.commit({saveSetting(restoreTokenSetting, m_restoreToken)});
        }
        conclude((started["devices"].toUInt() & keyboardDevice) != 0 ? Result<>() : notAllowed());
    });
}

void PortalKeyboard::request(const QString& method, QVariantList arguments, QVariantMap options,
                             Results succeeded)
{
    // The answer can come before the call returns, so we listen first, at the path that it will have.
    const QString token = newHandleToken();
    const QString sender = m_bus.connection().baseService().mid(1).replace('.', '_');
    const QString path = portalPath + "/request/" + sender + '/' + token;
    m_response = std::make_unique<BusSignal>(
        m_bus, sender.isEmpty() ? portalPath : path, "org.freedesktop.portal.Request", "Response",
        [this, succeeded = std::move(succeeded)](const QDBusMessage& response) {
            if (response.arguments().value(0, 1).toUInt() != 0)
                return conclude(notAllowed());
            succeeded(qdbus_cast<QVariantMap>(response.arguments().value(1)));
        });
    options["handle_token"] = token;
    const auto checkAccepted = [this](const QDBusMessage& reply) {
        if (isError(reply)) {
            conclude(fail(
                Fault::Unavailable,
                Text::tr("On Wayland, typing needs the RemoteDesktop portal. Install xdg-desktop-portal with "
                         "the backend for GNOME or KDE, or log in to an X11 session. (%1)")
                    .arg(reply.errorMessage())));
        }
    };
    m_bus.call(portalCall(method, arguments << options), *this, checkAccepted, 25s);
}

void PortalKeyboard::conclude(const Result<>& outcome)
{
    m_response.reset();
    m_giveUp.cancel();
    m_stage = Stage::Open;
    if (!outcome)
        closeSession();
    if (const Callback<> waiting = std::exchange(m_waiting, {})) {
        m_timer.cancel();
        waiting(outcome);
    }
}

/// The compositor releases whatever keys a session leaves down.
void PortalKeyboard::closeSession()
{
    m_stage = Stage::Closed;
    m_closed.reset();
    if (const QString path = std::exchange(m_sessionPath, {}); !path.isEmpty())
        m_bus.connection().send(methodCall(portalService, path, "org.freedesktop.portal.Session", "Close"));
}

void PortalKeyboard::send(const QList<Stroke>& strokes, Purpose purpose, Callback<Progress> done)
{
    QList<std::pair<xkb_keysym_t, bool>> events;
    for (const Stroke& stroke : strokes) {
        const QList<xkb_keysym_t> keysyms = keysymsOf(stroke.modifiers) << keysymOf(stroke);
        for (const xkb_keysym_t keysym : keysyms)
            events.emplace_back(keysym, true);
        std::for_each(keysyms.rbegin(), keysyms.rend(),
                      [&](xkb_keysym_t keysym) { events.emplace_back(keysym, false); });
    }
    const auto report = [count = strokes.size(), done = std::move(done)](const Result<>& sent) {
        done(sent.map([&] { return Progress{count, {}}; }));
    };
    if (purpose == Purpose::Text)
        return notify(events, report);
    const qsizetype downs = events.size() / 2;
    notify(events.first(downs), [this, ups = events.sliced(downs), report](const Result<>& pressed) {
        if (!pressed)
            return report(pressed);
        m_timer = m_clock.after(hotkeyHold, [this, ups, report] { notify(ups, report); });
    });
}

void PortalKeyboard::notify(const QList<std::pair<xkb_keysym_t, bool>>& events, const Callback<>& done)
{
    if (m_stage != Stage::Open)
        return done(notAllowed());
    if (events.isEmpty())
        return done({});
    // One at a time, because the portal handles calls on several threads and could reorder them.
    const auto [keysym, isDown] = events.first();
    const QVariantList arguments{QDBusObjectPath(m_sessionPath), QVariantMap(), static_cast<int>(keysym),
                                 isDown ? 1U : 0U};
    m_bus.call(portalCall("NotifyKeyboardKeysym", arguments), *this,
               [this, rest = events.sliced(1), done](const QDBusMessage& reply) {
                   if (isError(reply))
                       closeSession();
                   notify(rest, done);
               });
}

} // namespace qd
