#include "host/deck/Widget.h"

#include "host/base/Log.h"
#include "host/deck/WidgetJson.h"

#include <QMutex>

#include <atomic>

namespace qd {
namespace {

/// One that this build cannot read after all does nothing, and keeps its JSON.
std::unique_ptr<const Widget> readSaved(const SavedWidget& saved)
{
    auto read = readJsonText<std::unique_ptr<Widget>>(saved.stored, maxDeckJsonDepth, readMembersOfWidget);
    if (read)
        return std::move(*read);
    qCWarning(logDeck).noquote() << inQuotes(saved.id) << revealHidden(read.error().message.english());
    return std::make_unique<Widget>(Widget{saved.id, {0, 0, 1, 1}, {saved.id, "alert"}});
}

} // namespace

struct WidgetPtr::Shared {
    SavedWidget saved;
    std::unique_ptr<const Widget> read;
    std::atomic<bool> isRead;
    QMutex reading;
};

WidgetPtr::WidgetPtr(SavedWidget saved, std::unique_ptr<const Widget> read)
    : m_shared(std::make_shared<Shared>())
{
    m_shared->saved = std::move(saved);
    m_shared->isRead = read != nullptr;
    m_shared->read = std::move(read);
}

const Widget& WidgetPtr::operator*() const
{
    if (!isRead()) {
        const QMutexLocker locked(&m_shared->reading);
        if (!m_shared->read)
            m_shared->read = readSaved(m_shared->saved);
        m_shared->isRead = true;
    }
    return *m_shared->read;
}

const SavedWidget& WidgetPtr::saved() const
{
    return m_shared->saved;
}

bool WidgetPtr::isRead() const
{
    return m_shared->isRead;
}

} // namespace qd
